# Prices that make a lower bound: a worth for each spot, from the dual of a linear programme.
#
# The programme picks fractions of moves so that every spot is covered and each move starts where
# another ends. Floating point only proposes the prices. They are rounded, and then raised until
# no move gains more than it pays, so the bound is exact whatever the rounding did.

cdef enum:
    UNIT = 1024  # the price of one step, or of one word when steps are free
    MOST_CONSTRAINTS = 2 * MOST_SPOTS + 2


cdef struct Prices:
    int fitted_to  # a number of words, or 0 for the plain prices
    int word, step
    int worth[MOST_SPOTS]  # of visiting each spot
    int standing[MOST_SPOTS]  # of standing on it between words


cdef struct Simplex:
    # Constraints: cover each bit; leave no spot more often than reached; start once; few words.
    # Columns: the moves; a start at each spot; the slack of each constraint.
    int size, flow, one_start, few_words, starts, slacks, columns
    double* inverse[MOST_CONSTRAINTS]
    double values[MOST_CONSTRAINTS]
    double sums[8][256]
    double* costs  # this holds the memory of the row and the inverse too
    double* row


cdef inline void set_plain_prices(Prices* prices, Moves* moves, bint count_steps) noexcept nogil:
    """Each spot takes a step; or each word takes a word."""
    cdef int spot
    memset(prices, 0, sizeof(Prices))
    prices.step, prices.word = count_steps, not count_steps
    for spot in range(moves.spots):
        prices.worth[spot] = count_steps


cdef inline int set_best_prices(
    Prices* prices, Moves* moves, Spots visited, int words, bint count_steps, Clock* clock
) except -1 nogil:
    """Prices for the fewest words, or with `count_steps` for the fewest steps in so many words."""
    cdef Simplex* lp = <Simplex*>zeroed(1, sizeof(Simplex))
    cdef int i, _
    try:
        _start_simplex(lp, moves, visited, words if count_steps else UNLIMITED, count_steps)
        for _ in range(12 * lp.size):
            tick(clock, 2 * lp.columns)
            if not _pivot(lp, moves):
                break
        for i in range(moves.bits):
            prices.worth[i] = _rounded(lp.costs[lp.slacks + i])
        for i in range(moves.spots):
            prices.standing[i] = _rounded(lp.costs[lp.slacks + lp.flow + i])
        prices.fitted_to, prices.step = words, UNIT if count_steps else 0
        prices.word = _rounded(lp.costs[lp.slacks + lp.few_words]) if count_steps else UNIT
    finally:
        free(lp.costs)
        free(lp)
    for i in range(moves.count):
        _raise_to_cover(prices, &moves.list[i])
    return 0


cdef inline int _rounded(double price) noexcept nogil:
    return <int>(min(price, 100.0) * UNIT) if price > 0 else 0


cdef inline int toll_of(Prices* prices, Move* move) noexcept nogil:
    cdef int climb = prices.standing[move.last] - prices.standing[move.first]
    return prices.word + prices.step * move.steps - climb


cdef inline int waste_of(Prices* prices, Move* move) noexcept nogil:
    """What the move pays beyond the worth of its spots, even if they are all new."""
    cdef int waste = toll_of(prices, move)
    cdef Spots gain = gain_of(move)
    while gain:
        waste -= prices.worth[lowest_bit(gain)]
        gain &= gain - 1
    return waste


cdef inline void _raise_to_cover(Prices* prices, Move* move) noexcept nogil:
    cdef int lack = -waste_of(prices, move)
    if lack > 0 and prices.step:
        prices.step += (lack + move.steps - 1) // move.steps
    elif lack > 0:
        prices.word += lack


cdef inline int _start_simplex(
    Simplex* lp, Moves* moves, Spots visited, int words, bint count_steps
) except -1 nogil:
    cdef int i
    lp.flow = moves.bits
    lp.one_start = lp.flow + moves.spots
    lp.few_words, lp.size = lp.one_start + 1, lp.one_start + 2
    lp.starts, lp.slacks = moves.count, moves.count + moves.spots
    lp.columns = lp.slacks + lp.size
    lp.costs = <double*>zeroed(2 * lp.columns + lp.size * lp.size, sizeof(double))
    lp.row = lp.costs + lp.columns
    for i in range(moves.count):
        # Slightly different costs keep the method from circling among ties.
        lp.costs[i] = (moves.list[i].steps if count_steps else 1) - 1e-7 * (i * 7919LL % 1009)
    for i in range(lp.size):
        lp.inverse[i] = lp.row + lp.columns + i * lp.size
        lp.inverse[i][i] = 1
    for i in range(moves.bits):
        lp.values[i] = 0 if visited & bit(i) else -1
    lp.values[lp.one_start], lp.values[lp.few_words] = 1, words
    return 0


cdef inline double _times_column(
    Simplex* lp, Moves* moves, double* weights, int column
) noexcept nogil:
    cdef int spot = column - lp.starts
    if column >= lp.slacks:
        return weights[column - lp.slacks]
    if column >= lp.starts:
        return weights[lp.one_start] - weights[spot] - weights[lp.flow + spot]
    cdef double total = _chaining(lp, weights, &moves.list[column])
    cdef Spots gain = gain_of(&moves.list[column])
    while gain:
        total -= weights[lowest_bit(gain)]
        gain &= gain - 1
    return total


cdef inline double _chaining(Simplex* lp, double* weights, Move* move) noexcept nogil:
    return weights[lp.few_words] + weights[lp.flow + move.first] - weights[lp.flow + move.last]


cdef inline void _fill_row(Simplex* lp, Moves* moves, double* weights) noexcept nogil:
    """`_times_column` for every column, summing the covered spots eight at a time."""
    cdef int spot, value, column
    cdef double* sums
    for spot in range(moves.bits):
        sums = lp.sums[spot >> 3]
        for value in range(1 << (spot & 7)):
            sums[(1 << (spot & 7)) + value] = sums[value] + weights[spot]
    # A constant gets the loop unrolled, and the sums of bytes that are not in use are 0.
    if moves.bits <= 16:
        _fill_moves(lp, moves, weights, 2)
    elif moves.bits <= 32:
        _fill_moves(lp, moves, weights, 4)
    else:
        _fill_moves(lp, moves, weights, 8)
    for column in range(lp.starts, lp.columns):
        lp.row[column] = _times_column(lp, moves, weights, column)


cdef inline void _fill_moves(
    Simplex* lp, Moves* moves, double* weights, int bytes_used
) noexcept nogil:
    cdef int byte, column
    cdef Spots gain
    cdef double total
    for column in range(moves.count):
        gain, total = gain_of(&moves.list[column]), _chaining(lp, weights, &moves.list[column])
        for byte in range(bytes_used):
            total -= lp.sums[byte][gain >> 8 * byte & 255]
        lp.row[column] = total


cdef inline int _most_violated(Simplex* lp) noexcept nogil:
    cdef int i, j, chosen = -1
    cdef double norm, steepest = 0
    for i in range(lp.size):
        if lp.values[i] < -1e-7:
            norm = 1e-12
            for j in range(lp.size):
                norm += lp.inverse[i][j] * lp.inverse[i][j]
            if lp.values[i] * lp.values[i] / norm > steepest:
                steepest, chosen = lp.values[i] * lp.values[i] / norm, i
    return chosen


cdef inline bint _pivot(Simplex* lp, Moves* moves) noexcept nogil:
    """One step of the dual simplex method; false if there is none left to take."""
    cdef int i, j, entering = -1, leaving = _most_violated(lp)
    cdef double factor, ratio = 1e30
    if leaving < 0:
        return False
    _fill_row(lp, moves, lp.inverse[leaving])
    for j in range(lp.columns):
        if (lp.costs[j] < -lp.row[j] * ratio) & (lp.row[j] < -1e-7):
            ratio, entering = max(lp.costs[j], 0.0) / -lp.row[j], j
    if entering < 0:
        return False
    for j in range(lp.columns):
        lp.costs[j] += ratio * lp.row[j]
    lp.values[leaving] /= lp.row[entering]
    for j in range(lp.size):
        lp.inverse[leaving][j] /= lp.row[entering]
    for i in range(lp.size):
        if i != leaving:
            factor = _times_column(lp, moves, lp.inverse[i], entering)
            lp.values[i] -= factor * lp.values[leaving]
            for j in range(lp.size):
                lp.inverse[i][j] -= factor * lp.inverse[leaving][j]
    return True
