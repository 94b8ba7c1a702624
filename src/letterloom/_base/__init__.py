"""What every package builds on: errors, limits, files, deadlines, the cache and pictures."""
