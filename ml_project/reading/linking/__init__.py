"""What belongs together: the versions of a report, and a report and its labels."""
