"""Groupings, counts and rankings."""
