"""PuzzleData files, NYT's data, drawing and print."""
