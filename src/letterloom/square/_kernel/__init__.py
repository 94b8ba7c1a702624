"""The compiled loops, and the stub that describes them."""
