"""What `predict`, `ingest` and the monitor say of the decisions on some reports."""

from collections.abc import Mapping

DECISIONS = ["auto", "partial", "review"]
UNCOVERED = "went to review because their `facility` is not a lab that this model covers"


def decision_counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{counts[decision]:,} {decision}" for decision in DECISIONS)
