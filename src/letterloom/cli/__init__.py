"""The `letterloom` command: argument parsing and printing. Not part of the Python API."""

from letterloom.cli.main import main

__all__ = ["main"]
