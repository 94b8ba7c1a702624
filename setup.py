"""Compile the kernels. Everything else about the package is in pyproject.toml."""

import os
import sys

from Cython.Build import cythonize
from setuptools import Extension, setup

# Fused multiply-adds round differently, and a seed must give the same puzzle on every CPU.
FLAGS = [os.environ.get("LETTERLOOM_OPTIMIZE", "-O3"), "-g0", "-ffp-contract=off"]
# Without this, the mere order of the functions moves a search's speed by 4%.
FLAGS += ["-falign-functions=64"]
KERNELS = Extension(
    "*", ["src/letterloom/**/*.pyx"], extra_compile_args=[] if sys.platform == "win32" else FLAGS
)
DIRECTIVES = {
    "language_level": 3,
    "auto_pickle": False,
    "boundscheck": False,
    "cdivision": True,
    "freethreading_compatible": True,  # threads share only the sieve, which has a lock
    "initializedcheck": False,
    "wraparound": False,
}

setup(
    ext_modules=cythonize([KERNELS], include_path=["src"], compiler_directives=DIRECTIVES),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
