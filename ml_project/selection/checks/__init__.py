"""Rules that send a field to review, however confident the model is."""
