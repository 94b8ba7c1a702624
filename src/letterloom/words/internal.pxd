# What the games' kernels may use of a word list. internal.py is the same door for Python.

from letterloom.words._kernel cimport BLOCKED, Index
