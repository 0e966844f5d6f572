"""The tables, their migrations, and the connection."""
