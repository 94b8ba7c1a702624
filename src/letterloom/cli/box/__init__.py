"""Letter Boxed, on boxes of every shape."""

COMMANDS = {
    "solve": "find the best solutions",
    "hint": "give away a solution one step at a time",
    "check": "judge a chain of words",
    "review": "look back over a game, word by word",
    "list": "list the solutions of a length",
    "count": "count the solutions of a length",
    "words": "list the playable words",
    "tradeoff": "show how more words save letters",
    "draw": "draw a box as SVG, PNG or a PDF sheet",
    "play": "play in the terminal",
    "make": "make a box from your own words",
    "generate": "make puzzles to order",
    "rate": "grade a box and suggest a par",
}
EXAMPLE = "letterloom box solve AIE-RTK-MUL-BOH"
