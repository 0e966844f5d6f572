"""Reading, splitting and tokenising reports."""
