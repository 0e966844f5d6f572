"""Bounds, thresholds, metrics and code checks: pure functions on arrays."""
