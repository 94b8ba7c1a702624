"""Optima, counts and lists."""
