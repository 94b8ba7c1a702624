"""`python -m letterloom` is the `letterloom` command."""

from letterloom.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
