"""What a site holds, in its two folders."""
