"""Compile the kernels. Everything else about the package is in pyproject.toml."""

import sys

from Cython.Build import cythonize
from setuptools import Extension, setup

# Fused multiply-adds round differently, and a seed must give the same puzzle on every CPU.
FLAGS = [] if sys.platform == "win32" else ["-O3", "-g0", "-ffp-contract=off"]

setup(
    ext_modules=cythonize(
        [Extension("*", ["src/letterloom/**/*.pyx"], extra_compile_args=FLAGS)],
        include_path=["src"],
    )
)
