# The optimum of a small box, from tables of the sets of spots that a chain can cover.
#
# A move costs one word, or else its steps. For each cost and each spot, a table has a bit for every
# set of spots that some chain from there visits at that cost or less. A table is made by putting a
# move before the chains of the earlier tables. Only their largest sets are worth extending, and
# only once. The tables are exact, so the walk to the best chain stays on chains that finish.

cdef enum:
    SMALL_BOX = KEY_SPOTS  # spots
    MOST_LARGEST = 924  # sets of 12 spots of which none holds another, by Sperner's theorem
    USUAL_TABLES = 8


cdef struct CoverTable:
    uint64_t sets[SUBSET_WORDS][SMALL_BOX]  # the spots lie side by side, to be worked on at once
    int first_new[SMALL_BOX + 1]  # where each spot's part of `new_sets` begins


cdef struct Covers:
    Moves* moves  # each word has just one; they need no index
    Clock* clock
    bint by_steps
    int begin[SMALL_BOX + 1]  # the moves from each spot, and then those from anywhere
    int end[SMALL_BOX + 1]
    int dearest  # the most that a move costs
    CoverTable* tables  # by cost
    uint64_t* new_sets  # the largest sets of each table that the one before lacks, in fours
    size_t table_room, new_room
    int new_count


cdef inline int least_cost(
    Covers* covers, Moves* moves, State start, bint by_steps, Clock* clock
) except -1 nogil:
    """The fewest words or steps that finish, or 0. The covers must be zeroed."""
    cdef int cost = 1, last_growth = 0
    cdef int fewest = popcount(moves.goal & ~start.visited) - 1 if by_steps else 1
    covers.moves, covers.clock, covers.by_steps = moves, clock, by_steps
    if _look_over_moves(covers, start.visited) != moves.goal:
        return 0
    _add_table(covers, 0)
    while cost < fewest or not _is_enough(covers, start, cost):
        if _add_table(covers, cost):
            last_growth = cost - 1
        elif cost > last_growth + covers.dearest:
            return 0
        cost += 1
    return cost


cdef inline bint _is_enough(Covers* covers, State start, int cost) noexcept nogil:
    return _next_on_course(covers, start, covers.begin[start.spot], cost) < covers.end[start.spot]


cdef inline Spots _look_over_moves(Covers* covers, Spots done) noexcept nogil:
    """Gives the spots that are done, or that any move visits."""
    cdef const Move* move = covers.moves.list
    cdef int spot, number = 0, most_steps = 1, count = covers.moves.count
    cdef Spots visited = done
    while number < count:
        spot = move[number].first
        covers.begin[spot] = number
        while number < count and move[number].first == spot:
            visited |= move[number].visited
            most_steps = max(most_steps, move[number].steps)
            number += 1
        covers.end[spot] = number
    covers.end[covers.moves.spots], covers.dearest = count, most_steps if covers.by_steps else 1
    return visited


cdef inline void free_covers(Covers* covers) noexcept nogil:
    free(covers.tables)
    free(covers.new_sets)


cdef inline int _move_cost(Covers* covers, const Move* move) noexcept nogil:
    return move.steps if covers.by_steps else 1


cdef inline int _next_on_course(Covers* covers, State state, int number, int cost) noexcept nogil:
    """The first move from `number` on that begins a way to finish within the cost, or the end."""
    cdef const Move* move
    cdef Spots missing, wanted = covers.moves.goal & ~state.visited
    cdef int left, end = covers.end[state.spot]
    while number < end:
        move = &covers.moves.list[number]
        left, missing = cost - _move_cost(covers, move), wanted & ~move.visited
        if left >= 0 and covers.tables[left].sets[missing >> 6][move.last] >> (missing & 63) & 1:
            break
        number += 1
    return number


cdef inline int _add_table(Covers* covers, int cost) except -1 nogil:
    """Whether the table before this one had new sets, which are noted only now."""
    cdef int spot, before = covers.new_count
    covers.tables = <CoverTable*>grown(
        covers.tables, &covers.table_room, max(cost + 1, USUAL_TABLES) * sizeof(CoverTable), 1
    )
    covers.new_sets = <uint64_t*>grown(
        covers.new_sets, &covers.new_room, before + SMALL_BOX * MOST_LARGEST // 4, sizeof(Spots)
    )
    if not cost:
        memset(covers.tables, 0, sizeof(CoverTable))
        for spot in range(SMALL_BOX):
            _mark_set(covers.tables, spot, 0)
    elif covers.moves.is_wide:
        _fill_cover_table_wide(covers, cost)
    else:
        _fill_cover_table(covers, cost)
    tick(covers.clock, covers.moves.count * <int64_t>(1 + (covers.new_count - before) // 4))
    return covers.new_count > before


cdef inline void _fill_cover_table(Covers* covers, int cost) noexcept nogil:
    cdef CoverTable* table = &covers.tables[cost]
    if cost > 1:
        _note_largest(covers, table - 1)
    memcpy(table.sets, (table - 1).sets, sizeof(table.sets))
    _put_moves_first(covers, cost)
    _add_smaller_sets(<Lanes*>table.sets, <Lanes*>table.sets)


cdef inline Wide _fill_cover_table_wide(Covers* covers, int cost) noexcept nogil:
    _fill_cover_table(covers, cost)


cdef inline void _put_moves_first(Covers* covers, int cost) noexcept nogil:
    cdef CoverTable* table = &covers.tables[cost]
    cdef const Move* move = covers.moves.list
    cdef const int* first_new
    cdef Spots visited, four
    cdef int number, i, first, left, shift
    for number in range(covers.moves.count):
        visited, first = move[number].visited, move[number].first
        left = cost - _move_cost(covers, &move[number])
        if left == 0:
            _mark_set(table, first, visited)
        elif left > 0:
            first_new = covers.tables[left].first_new + move[number].last
            for i in range(first_new[0], first_new[1]):
                four = covers.new_sets[i] | visited * 0x0001_0001_0001_0001ULL
                for shift in range(0, 64, 16):
                    _mark_set(table, first, four >> shift & 0xFFFF)


cdef inline void _mark_set(CoverTable* table, int spot, Spots covered) noexcept nogil:
    table.sets[covered >> 6][spot] |= bit(covered & 63)


cdef inline void _add_smaller_sets(Lanes* into, const Lanes* sets) noexcept nogil:
    """Add each set with one member taken out. If the two tables are one, that adds all subsets."""
    cdef Py_ssize_t i, low, span, size = SUBSET_WORDS * SMALL_BOX * 8 // sizeof(Lanes)
    cdef Lanes own, smaller
    cdef int member
    for i in range(size):
        own, smaller = sets[i], into[i]
        for member in range(6):
            smaller |= (smaller if into == sets else own) >> (1 << member) & lacking(member)
        into[i] = smaller
    for member in range(KEY_SPOTS - 6):
        span = size // SUBSET_WORDS << member
        for low in range(SUBSET_WORDS >> member + 1):
            for i in range(span):
                into[2 * low * span + i] |= sets[(2 * low + 1) * span + i]


cdef inline void _note_largest(Covers* covers, CoverTable* table) noexcept nogil:
    """Note the sets that are neither in the table before nor one member short of another."""
    cdef uint64_t passed[SUBSET_WORDS][SMALL_BOX]
    cdef uint64_t places[SMALL_BOX]
    cdef uint64_t largest, left, four, i
    cdef int spot, found, count = covers.new_count
    memcpy(passed, (table - 1).sets, sizeof(passed))
    _add_smaller_sets(<Lanes*>passed, <Lanes*>table.sets)
    memset(places, 0, sizeof(places))
    for i in range(SUBSET_WORDS):
        for spot in range(SMALL_BOX):
            places[spot] |= <uint64_t>(table.sets[i][spot] != passed[i][spot]) << i
    for spot in range(SMALL_BOX):
        table.first_new[spot], left, four, found = count, places[spot], 0, 0
        while left:
            i = lowest_bit(left)
            largest, left = table.sets[i][spot] ^ passed[i][spot], left & (left - 1)
            while largest:
                four = four << 16 | i << 6 | lowest_bit(largest)
                covers.new_sets[count + found // 4] = four
                found, largest = found + 1, largest & (largest - 1)
        count += (found + 3) // 4
    table.first_new[SMALL_BOX] = covers.new_count = count


# Of the chains of least cost, the best by the other measure, and then the first in the alphabet.

cdef struct CoverWalk:
    Covers* covers
    int max_level
    StateTable arrivals  # for each state, the least of the other measure that has led to it
    uint32_t* path  # the moves in hand
    BestChain* best
    int to_beat


cdef inline int find_cheapest(
    BestChain* best, Covers* covers, BoxSearch* solver, int cost, int max_level
) except -1 nogil:
    """Whether words up to the level finish at the least cost; if so, `best` has them."""
    cdef StateTable arrivals = StateTable(NULL, 0, 0, solver.failed.most_bytes)
    cdef CoverWalk descent = CoverWalk(covers, max_level, arrivals, solver.path, best, UNLIMITED)
    try:
        reset_table(&descent.arrivals, 128)
        _walk_covers(&descent, solver.starts[0], ChainRank(0, 0, 0), cost)
    finally:
        free(descent.arrivals.entries)
    return descent.to_beat < UNLIMITED


cdef inline int _walk_covers(
    CoverWalk* descent, State state, ChainRank so_far, int cost
) except -1 nogil:
    cdef Covers* covers = descent.covers
    cdef int number = covers.begin[state.spot] - 1, end = covers.end[state.spot]
    cdef int spent, missing
    cdef const Move* move
    cdef State after
    cdef ChainRank rank
    tick(covers.clock, end - number)
    while True:
        number = _next_on_course(covers, state, number + 1, cost)
        if number == end:
            return 0
        move, rank = &covers.moves.list[number], so_far
        add_to_rank(&rank, move)
        after = State(state.visited | move.visited, move.last, False)
        spent = rank.words if covers.by_steps else rank.steps
        missing = popcount(covers.moves.goal & ~after.visited)
        if spent + (min(missing, 1) if covers.by_steps else missing) >= descent.to_beat:
            continue
        if move.level > descent.max_level:
            continue
        descent.path[so_far.words] = number
        if not missing:
            _keep_path(descent, rank)
            descent.to_beat = spent
        elif _is_best_arrival(&descent.arrivals, after, spent):
            _walk_covers(descent, after, rank, cost - _move_cost(covers, move))


cdef inline int _is_best_arrival(StateTable* arrivals, State state, uint32_t spent) except -1 nogil:
    cdef StateEntry* entry = find_entry(arrivals, state.visited, state.spot + 1)
    if entry.tag and entry.value <= spent:
        return False
    remember(arrivals, state.visited, state.spot + 1, spent)
    return True


cdef inline void _keep_path(CoverWalk* descent, ChainRank rank) noexcept nogil:
    cdef int i
    descent.best.rank = rank
    for i in range(rank.words):
        descent.best.numbers[i] = descent.covers.moves.words[descent.path[i]].number
