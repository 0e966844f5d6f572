"""The multitask hierarchical attention network."""
