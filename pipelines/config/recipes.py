"""A recipe is a set of defaults for the config. The config's own defaults are `cross-registry`."""

from typing import Any


def _published(patience: int) -> dict[str, Any]:
    """What both papers share."""
    return {
        "text": {"max_tokens": 1500},
        "training": {
            "batch_size": 128,
            "learning_rate": 1e-3,
            "epochs": 100,
            "patience": patience,
            "validation_share": 0.1,
            "warmup_steps": 0,
            "decay": False,
            "word_dropout": 0,
        },
        "ensemble": {"embeddings": "random"},
        "calibration": {"scores": "validation", "rule": "grid"},
    }


RECIPES: dict[str, dict[str, Any]] = {
    "cross-registry": {},
    "paper": _published(patience=5),
    "bagging": _published(patience=10) | {"ensemble": {"embeddings": "random", "sampling": "bootstrap"}},
}
