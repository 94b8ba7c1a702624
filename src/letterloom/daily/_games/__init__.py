"""What each game offers a site."""
