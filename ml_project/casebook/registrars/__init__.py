"""Work for registrars, and their answers."""
