# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
# cython: initializedcheck=False, auto_pickle=False
"""The inner loops of Levenshtein squares. docs/squares-search.md explains them."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, qsort
from libc.string cimport memcpy, memset

from letterloom._base.bits cimport lowest_bit, popcount

from itertools import permutations, product
from operator import ne

from letterloom.words._letters import letters_of

include "_loops/support.pxi"
include "_loops/spelling.pxi"
include "_loops/lexicon.pxi"
include "_loops/groupings.pxi"
include "_loops/stages.pxi"
include "_loops/hidden_sets.pxi"
include "_loops/boards.pxi"
include "_loops/counting.pxi"
include "_loops/patterns.pxi"
include "_loops/ranking.pxi"
include "_loops/sampling.pxi"
