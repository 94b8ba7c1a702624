"""A run of `publish`. Start at run.py."""
