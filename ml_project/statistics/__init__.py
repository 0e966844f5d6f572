"""Bounds, thresholds and metrics: pure functions on arrays."""
