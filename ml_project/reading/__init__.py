"""A registry's own files, read into one report table. The way in is `reports.read_reports`."""
