"""The second reader: what a report states, found by rules that learn nothing from the labels (see docs/reader.md)."""
