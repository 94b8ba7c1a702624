"""What is made from a site or a puzzle: a proof, a book, a column, a link or a served file."""
