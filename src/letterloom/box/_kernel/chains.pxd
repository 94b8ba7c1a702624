# Walking through solutions word by word, in alphabetical order.
#
# With repeated letters a chain has several tracings, so a walk carries a set of states. The sets
# of all its words lie one after another on a stack.

from libc.stdint cimport int64_t, uint64_t
from libc.stdlib cimport free, qsort
from libc.string cimport memcpy

from letterloom._base.bits cimport lowest_bit
from letterloom._base.clock cimport tick
from letterloom._base.memory cimport grown
from letterloom.box._kernel.board cimport UNLIMITED, Spots
from letterloom.box._kernel.decide cimport fits
from letterloom.box._kernel.moves cimport Move, Moves, covering, is_finished, last_move, starts_at
from letterloom.box._kernel.solver cimport MOST_WORDS, Solver, State, less


cdef struct Walk:
    State* stack
    size_t room
    bint marks_redundant
    int length, fewest_steps, most_steps
    int chain[MOST_WORDS]
    bint resuming  # `chain` is where the page before ended
    int* found
    size_t found_room
    int found_count, limit


cdef inline void free_walk(Walk* walk) noexcept nogil:
    free(walk.stack)
    free(walk.found)
    free(walk)


cdef inline int _push(Walk* walk, int top, State state) except -1 nogil:
    if <size_t>top >= walk.room:
        walk.stack = <State*>grown(walk.stack, &walk.room, top + 1, sizeof(State))
    walk.stack[top] = state
    return top + 1


cdef inline int push_starts(Solver* solver, Walk* walk) except -1 nogil:
    cdef int i
    for i in range(solver.start_count):
        _push(walk, i, solver.starts[i])
    return solver.start_count


cdef inline int _compare_states(const void* one, const void* other) noexcept nogil:
    cdef const State* a = <const State*>one
    cdef const State* b = <const State*>other
    if a.is_suffix != b.is_suffix:
        return a.is_suffix - b.is_suffix
    if a.visited != b.visited:
        return -1 if a.visited < b.visited else 1
    return a.spot - b.spot


cdef inline int _advance(
    Solver* solver, Walk* walk, int low, int top, int word, int words, int steps
) except -1 nogil:
    """Push the states after a word that can still finish within the budget; returns the new top.

    Pushes nothing unless one of them traces the whole chain. Those come first.
    """
    cdef Moves* moves = &solver.moves
    cdef int i, number, budget, kept, end = top
    cdef State state
    for i in range(low, top):
        if walk.stack[i].is_suffix and end == top:
            return top
        for number in range(moves.words[word].first_move, moves.words[word + 1].first_move):
            state = walk.stack[i]
            if starts_at(moves, number, state.spot):
                state.visited |= moves.list[number].visited
                state.spot = moves.list[number].last
                budget = UNLIMITED if state.is_suffix else steps
                if not is_finished(moves, state.visited) and fits(
                    solver, state.spot, state.visited, words, budget
                ):
                    end = _push(walk, end, state)
    if end > top and walk.marks_redundant and walk.stack[low].spot == moves.spots:
        end = _push(walk, end, State(0, moves.spots, True))
    if end - top < 3:
        return end
    tick(&solver.clock, 32 * (end - top))
    qsort(walk.stack + top, end - top, sizeof(State), _compare_states)
    kept = top + 1
    for i in range(top + 1, end):
        if _compare_states(&walk.stack[i], &walk.stack[kept - 1]):
            walk.stack[kept] = walk.stack[i]
            kept += 1
    return kept


cdef inline (int, int) _next_moves(Moves* moves, Walk* walk, int low, int top) noexcept nogil:
    """The range of the moves that may follow a set of states."""
    cdef int i, spot, begin = moves.count, end = 0
    for i in range(low, top):
        spot = walk.stack[i].spot
        if not walk.stack[i].is_suffix and moves.end[spot]:
            begin, end = min(begin, moves.begin[spot]), max(end, moves.end[spot])
    return begin, end


cdef inline bint _is_redundant(Moves* moves, Walk* walk, int low, int top, int word) noexcept nogil:
    """Whether the word also finishes the chain without its first word."""
    cdef int i, number
    for i in range(low, top):
        if walk.stack[i].is_suffix:
            for number in range(moves.words[word].first_move, moves.words[word + 1].first_move):
                if starts_at(moves, number, walk.stack[i].spot):
                    if walk.stack[i].visited | moves.list[number].visited == moves.goal:
                        return True
    return False


cdef inline uint64_t _finishing(
    Moves* moves, Walk* walk, int low, int top, int chunk
) noexcept nogil:
    cdef uint64_t hits = 0
    cdef int i
    for i in range(low, top):
        if not walk.stack[i].is_suffix:
            hits |= covering(moves, chunk, walk.stack[i].spot, moves.goal & ~walk.stack[i].visited)
    return hits


cdef inline int _collect_endings(
    Solver* solver, Walk* walk, int low, int top, int steps
) except -1 nogil:
    """Record each word that ends the chain; true once the page is full."""
    cdef Moves* moves = &solver.moves
    cdef int begin, end, chunk, depth = walk.length - 1
    cdef int previous = walk.chain[depth] if walk.resuming else -1
    cdef uint64_t hits
    cdef Move* move
    walk.resuming = False
    begin, end = _next_moves(moves, walk, low, top)
    for chunk in range(begin >> 6, (end + 63) >> 6):
        hits = _finishing(moves, walk, low, top, chunk)
        while hits:
            move = &moves.list[64 * chunk + lowest_bit(hits)]
            hits &= hits - 1
            if <int>move.word <= previous:
                continue
            walk.chain[depth] = previous = move.word
            if walk.fewest_steps <= steps + move.steps <= walk.most_steps:
                if not _is_redundant(moves, walk, low, top, move.word) and _record(walk):
                    return True
    return False


cdef inline bint _is_dead_end(Moves* moves, Walk* walk, int low, int top, int word) noexcept nogil:
    """A short cut for the usual case of one tracing: no word can end the chain after this one."""
    if top - low > 1 or moves.count > moves.word_count:
        return False
    cdef Spots missing = moves.goal & ~(walk.stack[low].visited | moves.list[word].visited)
    return last_move(moves, moves.list[word].last, missing, UNLIMITED) < 0


cdef inline int _record(Walk* walk) except -1 nogil:
    cdef size_t used = <size_t>walk.found_count * walk.length
    walk.found = <int*>grown(walk.found, &walk.found_room, used + walk.length, sizeof(int))
    memcpy(walk.found + used, walk.chain, walk.length * sizeof(int))
    walk.found_count += 1
    return walk.found_count >= walk.limit


cdef inline int collect(
    Solver* solver, Walk* walk, int low, int top, int depth, int steps
) except -1 nogil:
    """Record the solutions that go on from a set of states; true once the page is full."""
    cdef Moves* moves = &solver.moves
    cdef int begin, end, word, new_top, used, left = walk.length - depth - 1
    if not left:
        return _collect_endings(solver, walk, low, top, steps)
    begin, end = _next_moves(moves, walk, low, top)
    if walk.resuming:
        begin = max(begin, moves.words[walk.chain[depth]].first_move)
    tick(&solver.clock, 8 + 2 * max(0, end - begin))
    while begin < end:
        word, used = moves.list[begin].word, steps + moves.list[begin].steps
        begin = moves.words[word + 1].first_move
        walk.resuming &= word == walk.chain[depth]
        if used + left * moves.fewest_steps > walk.most_steps:
            continue
        if used + left * moves.most_steps < walk.fewest_steps:
            continue
        if left == 1 and _is_dead_end(moves, walk, low, top, word):
            walk.resuming = False
            continue
        new_top = _advance(solver, walk, low, top, word, left, less(walk.most_steps, used))
        walk.chain[depth] = word
        if new_top > top and collect(solver, walk, top, new_top, depth + 1, used):
            return True
        walk.resuming = False
    walk.resuming = False
    return False


cdef inline tuple count_by_sets(
    Solver* solver, Walk* walk, int low, int top, int left, dict known, list so_far
):
    """The solutions, and the redundant ones, that go on from a set of states in `left` words."""
    cdef Moves* moves = &solver.moves
    cdef int begin, end, word, new_top, chunk, previous = -1
    cdef uint64_t hits
    cdef int64_t endings = 0, redundant_endings = 0
    begin, end = _next_moves(moves, walk, low, top)
    tick(&solver.clock, 8 + max(0, end - begin) * <int64_t>(top - low) // (1 if left > 1 else 8))
    if left == 1:
        for chunk in range(begin >> 6, (end + 63) >> 6):
            hits = _finishing(moves, walk, low, top, chunk)
            while hits:
                word = moves.list[64 * chunk + lowest_bit(hits)].word
                hits &= hits - 1
                if word != previous:
                    endings += 1
                    redundant_endings += _is_redundant(moves, walk, low, top, word)
                previous = word
        return endings, redundant_endings
    key = left, (<char*>(walk.stack + low))[:(top - low) * sizeof(State)]
    if key in known:
        return known[key]
    total = redundant = 0
    while begin < end:
        word = moves.list[begin].word
        begin = moves.words[word + 1].first_move
        new_top = _advance(solver, walk, low, top, word, left - 1, UNLIMITED)
        if new_top > top:
            more, more_redundant = count_by_sets(solver, walk, top, new_top, left - 1, known, None)
            total, redundant = total + more, redundant + more_redundant
            if so_far is not None:
                so_far[:] = [total]
    if len(known) * (256 + (top - low) * sizeof(State)) > solver.failed.most_bytes // 4:
        known.clear()
    known[key] = total, redundant
    return total, redundant
