"""One book to print: the rules with examples, numbered puzzles of both games, and a key."""
