"""What visitors get besides the days: the pages, the word lists and the feed."""
