"""Reports and tumours as they stand, for a registry's own system."""
