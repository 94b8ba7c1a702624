"""The square."""
