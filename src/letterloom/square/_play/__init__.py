"""Games, checks, hints and grades."""
