"""From the messages of a feed to coded reports."""
