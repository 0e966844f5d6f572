"""From what a format's reader yields to clean records under our column names."""
