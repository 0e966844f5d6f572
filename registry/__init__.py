"""The model registry: packaging, gates, promotion, history and rollback."""
