"""`python -m letterloom` is the `letterloom` command."""

from letterloom.cli import script

if __name__ == "__main__":
    raise SystemExit(script())
