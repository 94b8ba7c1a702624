# Prices that make a lower bound: a worth for each spot, from the dual of a linear programme.
#
# The programme picks fractions of moves so that every spot is covered and each move starts where
# another ends. Floating point only proposes the prices. They are rounded, and then raised until
# no move gains more than it pays, so the bound is exact whatever the rounding did.

cdef enum:
    UNIT = 1024  # the price of one step, or of one word when steps are free
    BREACH_PRICE = 100  # units, for breaking a constraint, so that there is always a solution
    MOST_CONSTRAINTS = 2 * MOST_SPOTS + 2
    SHORTLIST = 256
    MOST_SHORTLISTS = 100

# In steps, when words are limited. The programme would often make them free, as fractions of long
# moves fit together far better than whole ones do.
cdef double LEAST_WORD_PRICE = 0.5


cdef struct Prices:
    int fitted_to  # a number of words, or 0 for the plain prices
    int word, step
    int worth[MOST_SPOTS]  # of visiting each spot
    int standing[MOST_SPOTS]  # of standing on it between words


cdef struct Simplex:
    # Constraints: cover each bit; leave no spot more often than reached; start once; few words.
    # Columns: the moves; a start at each spot; the slack of each constraint, and its breach.
    int size, flow, one_start, few_words, bytes_used
    bint is_wide
    double word_cost, step_cost
    double* inverse  # of the basis, by constraint
    double values[MOST_CONSTRAINTS]
    double prices[MOST_CONSTRAINTS]
    double sums[8][256]  # for each byte of a set of spots, their prices
    double column[MOST_CONSTRAINTS]  # the one that enters, in terms of the basis
    PricedMove shortlist[SHORTLIST]
    int listed


cdef inline void set_plain_prices(Prices* prices, Moves* moves, bint count_steps) noexcept nogil:
    """Each spot takes a step; or each word takes a word."""
    cdef int spot
    memset(prices, 0, sizeof(Prices))
    prices.step, prices.word = count_steps, not count_steps
    for spot in range(moves.spots):
        prices.worth[spot] = count_steps


cdef inline int set_best_prices(
    Prices* prices, Moves* moves, UsefulMoves* useful, Spots visited, int words, bint count_steps,
    Clock* clock,
) except -1 nogil:
    """Prices for the fewest words, or with `count_steps` for the fewest steps in so many words."""
    cdef Simplex lp
    cdef int i
    _start_simplex(&lp, moves, visited, words if count_steps else UNLIMITED, count_steps)
    try:
        _solve_simplex(&lp, useful, clock)
    finally:
        free(lp.inverse)
    memset(prices, 0, sizeof(Prices))
    for i in range(moves.bits):
        prices.worth[i] = _rounded(lp.prices[i])
    for i in range(moves.spots):
        prices.standing[i] = _rounded(lp.prices[lp.flow + i])
    prices.fitted_to, prices.step = words, UNIT if count_steps else 0
    prices.word = _rounded(lp.word_cost + lp.prices[lp.few_words])
    for i in range(useful.count):
        _raise_to_cover(prices, &useful.list[i])
    return 0


cdef inline int _rounded(double price) noexcept nogil:
    return <int>(min(price, <double>BREACH_PRICE) * UNIT) if price > 0 else 0


cdef inline Spots gain_of(const PricedMove* edge) noexcept nogil:
    return edge.visited & ~bit(edge.first)


cdef inline int64_t budget_of(Prices* prices, int spot, int words, int steps) noexcept nogil:
    return <int64_t>prices.word * words + <int64_t>prices.step * steps + prices.standing[spot]


cdef inline int toll_of(Prices* prices, PricedMove* edge) noexcept nogil:
    cdef int climb = prices.standing[edge.last] - prices.standing[edge.first]
    return prices.word + prices.step * edge.steps - climb


cdef inline int waste_of(Prices* prices, PricedMove* edge) noexcept nogil:
    """What the move pays beyond the worth of its spots, even if they are all new."""
    cdef int waste = toll_of(prices, edge)
    cdef Spots gain = gain_of(edge)
    while gain:
        waste -= prices.worth[lowest_bit(gain)]
        gain &= gain - 1
    return waste


cdef inline void _raise_to_cover(Prices* prices, PricedMove* edge) noexcept nogil:
    cdef int lack = -waste_of(prices, edge)
    if lack > 0 and prices.step:
        prices.step += (lack + edge.steps - 1) // edge.steps
    elif lack > 0:
        prices.word += lack


cdef inline int _start_simplex(
    Simplex* lp, Moves* moves, Spots visited, int words, bint count_steps
) except -1 nogil:
    """The first basis uses no move, and pays for leaving every spot uncovered."""
    cdef int i
    cdef bint is_breached
    lp.flow, lp.bytes_used, lp.step_cost = moves.bits, (moves.bits + 7) // 8, count_steps
    lp.word_cost = 1 if not count_steps else LEAST_WORD_PRICE if words < UNLIMITED else 0
    lp.one_start, lp.is_wide = lp.flow + moves.spots, moves.is_wide
    lp.few_words, lp.size = lp.one_start + 1, lp.one_start + 2
    lp.inverse = <double*>zeroed(lp.size * lp.size, sizeof(double))
    for i in range(lp.size):
        is_breached = i < moves.bits and not visited & bit(i)
        lp.inverse[i * lp.size + i] = -1 if is_breached else 1
        lp.prices[i] = BREACH_PRICE * is_breached
        # Slightly different limits keep the method from circling among ties.
        lp.values[i] = is_breached + 1e-7 * (1 + i * 7919 % 1009)
    lp.values[lp.one_start] += 1
    lp.values[lp.few_words] += words
    return 0


cdef inline int _solve_simplex(Simplex* lp, UsefulMoves* useful, Clock* clock) except -1 nogil:
    """The primal method, on a shortlist of the moves that is drawn up anew when it is used up."""
    cdef int pivots, _
    for _ in range(MOST_SHORTLISTS):
        if lp.is_wide:
            _use_shortlist_wide(lp, useful, &pivots)
        else:
            _use_shortlist(lp, useful, &pivots)
        tick(clock, useful.count + pivots * (lp.listed + lp.size * lp.size // 8))
        if not pivots or lp.listed == useful.count:
            break
    return 0


cdef inline void _use_shortlist(Simplex* lp, UsefulMoves* useful, int* pivots) noexcept nogil:
    _draw_up_shortlist(lp, useful)
    pivots[0] = 0
    while pivots[0] < 12 * lp.size and _pivot(lp):
        pivots[0] += 1


cdef inline Wide _use_shortlist_wide(Simplex* lp, UsefulMoves* useful, int* pivots) noexcept nogil:
    _use_shortlist(lp, useful, pivots)


cdef inline void _add_up_prices(Simplex* lp) noexcept nogil:
    cdef int spot, value
    cdef double* sums
    for spot in range(lp.flow):
        sums = lp.sums[spot >> 3]
        sums[0] = 0
        for value in range(1 << (spot & 7)):
            sums[(1 << (spot & 7)) + value] = sums[value] + lp.prices[spot]


cdef inline double _loss_of(Simplex* lp, const PricedMove* edge) noexcept nogil:
    """The reduced cost of a move."""
    cdef const double* standing = lp.prices + lp.flow
    cdef double loss = lp.step_cost * edge.steps + (lp.word_cost + lp.prices[lp.few_words])
    cdef Spots gain = gain_of(edge)
    cdef int byte
    for byte in range(lp.bytes_used):
        loss -= lp.sums[byte][gain >> 8 * byte & 255]
    return loss + (standing[edge.first] - standing[edge.last])


cdef inline (int, double) _cheapest(Simplex* lp, const PricedMove* edges, int count) noexcept nogil:
    cdef double loss, least = 1e30
    cdef int i, chosen = 0
    for i in range(count):
        loss = _loss_of(lp, &edges[i])
        if loss < least:
            least, chosen = loss, i
    return chosen, least


cdef inline void _draw_up_shortlist(Simplex* lp, UsefulMoves* useful) noexcept nogil:
    """The cheapest of each run of moves, so that the list has all kinds of ends."""
    cdef int64_t place, begin, end
    _add_up_prices(lp)
    lp.listed = min(useful.count, SHORTLIST, lp.size + useful.count // 16)
    for place in range(lp.listed):
        begin, end = place * useful.count // lp.listed, (place + 1) * useful.count // lp.listed
        begin += _cheapest(lp, useful.list + begin, end - begin)[0]
        lp.shortlist[place] = useful.list[begin]


cdef inline void _add_to_column(Simplex* lp, int constraint, double times) noexcept nogil:
    cdef const double* part = lp.inverse + constraint * lp.size
    cdef int i
    for i in range(lp.size):
        lp.column[i] += times * part[i]


cdef inline double _choose_column(Simplex* lp) noexcept nogil:
    """Fill in the column that has the least reduced cost, and give that."""
    cdef int i, move, start = -1, constraint = -1
    cdef double loss, least
    cdef Spots gain
    _add_up_prices(lp)
    move, least = _cheapest(lp, lp.shortlist, lp.listed)
    for i in range(lp.one_start - lp.flow):
        loss = lp.prices[lp.one_start] - lp.prices[i] - lp.prices[lp.flow + i]
        if loss < least:
            least, start = loss, i
    for i in range(lp.size):
        loss = min(lp.prices[i], BREACH_PRICE - lp.prices[i])
        if loss < least:
            least, constraint = loss, i
    memset(lp.column, 0, lp.size * sizeof(double))
    if constraint >= 0:
        _add_to_column(lp, constraint, 1 if lp.prices[constraint] < 0 else -1)
    elif start >= 0:
        _add_to_column(lp, lp.one_start, 1)
        _add_to_column(lp, start, -1)
        _add_to_column(lp, lp.flow + start, -1)
    else:
        _add_to_column(lp, lp.few_words, 1)
        _add_to_column(lp, lp.flow + lp.shortlist[move].first, 1)
        _add_to_column(lp, lp.flow + lp.shortlist[move].last, -1)
        gain = gain_of(&lp.shortlist[move])
        while gain:
            _add_to_column(lp, lowest_bit(gain), -1)
            gain &= gain - 1
    return least


cdef inline bint _pivot(Simplex* lp) noexcept nogil:
    """One step of the simplex method; false if there is none left to take."""
    cdef double loss = _choose_column(lp)
    cdef double factor, scale, amount = 1e30
    cdef double* part
    cdef int i, j, leaving = -1
    for i in range(lp.size if loss < -1e-5 else 0):
        if lp.column[i] > 1e-7 and lp.values[i] < amount * lp.column[i]:
            amount, leaving = max(lp.values[i], 0.0) / lp.column[i], i
    if leaving < 0:
        return False
    scale = 1 / lp.column[leaving]
    for i in range(lp.size):
        lp.values[i] -= amount * lp.column[i]
        part = lp.inverse + i * lp.size
        factor = part[leaving] * scale
        for j in range(lp.size if factor else 0):
            part[j] -= factor * lp.column[j]
        part[leaving] = factor
        lp.prices[i] -= loss * factor
    lp.values[leaving] = amount
    return True
