"""Rules, boards and puzzles."""
