"""Where input lies: files, folders, archives, S3 and SQL."""
