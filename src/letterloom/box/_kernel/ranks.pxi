# Ranking chains, and the best one that a search has come upon.

cdef enum Order:  # as in ORDERS
    BY_FAMILIARITY, BY_WORDS, BY_LETTERS


cdef struct ChainRank:
    int words, steps, rarest


cdef struct BestChain:  # of the solutions that were found on the way
    Order order
    int most_words
    ChainRank rank  # of no words, if there is none yet
    uint32_t numbers[MOST_WORDS]


cdef inline int64_t cost_in(Order order, ChainRank rank) noexcept nogil:
    if order == BY_LETTERS:
        return <int64_t>rank.steps << 32 | rank.words
    return <int64_t>rank.words << 40 | <int64_t>rank.rarest * (order != BY_WORDS) << 32 | rank.steps


cdef inline void add_to_rank(ChainRank* rank, const Move* move) noexcept nogil:
    rank[0] = ChainRank(rank.words + 1, rank.steps + move.steps, max(rank.rarest, move.level))
