"""Sampling, partitions and aggregation."""
