"""The corpus, its splits, and its preparation for training."""
