"""Tables and predictions, written whole or not at all."""
