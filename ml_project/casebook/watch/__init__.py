"""The watch on accuracy and drift, and what is done about an alarm."""
