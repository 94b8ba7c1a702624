"""Making boxes, generating puzzles, and why it cannot be done."""
