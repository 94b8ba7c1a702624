"""Shapes, boxes, the rules of a chain, puzzles and solutions."""
