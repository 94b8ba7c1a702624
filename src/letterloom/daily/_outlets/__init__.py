"""A site's feed, and the parts of it that a newspaper's column shares."""
