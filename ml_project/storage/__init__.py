"""Where things are kept: the data store, S3, databases and spools, and the version of each stored format."""
