"""A site's days in other people's inboxes and papers."""
