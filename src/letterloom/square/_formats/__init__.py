"""PuzzleData files, NYT's Connections data, CSV, pasted text, drawing and print."""
