"""The daily work on the casebook."""
