"""The inner loops of Levenshtein squares. docs/squares-search.md explains them."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, qsort
from libc.string cimport memcpy, memset

from itertools import permutations, product
from operator import ne

from letterloom.words._letters import letters_of

cdef enum:
    WORK_BETWEEN_LOOKS = 100000  # a few milliseconds

include "../../_base/bits.pxi"
include "../../_base/clock.pxi"
include "arena.pxi"
include "bitsets.pxi"
include "clue_rule.pxi"
include "lexicon.pxi"
include "groupings.pxi"
include "hidden_sets.pxi"
include "boards.pxi"
include "counting.pxi"
include "listing.pxi"
include "ranking.pxi"
include "sampling.pxi"
