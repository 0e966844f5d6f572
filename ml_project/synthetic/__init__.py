"""Seeded synthetic reports: a realistic corpus for the demo and tests, and a large one for benchmarks."""
