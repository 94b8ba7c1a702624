"""Long searches, in shards. Interrupt one at any time: the same command resumes it."""

COMMANDS = {
    "boxes": "how many words boxes need, and the record holders",
    "squares": "exact counts and best boards under any variant",
}
EXAMPLE = "letterloom survey boxes --sample 100000"
