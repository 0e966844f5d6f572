"""A model's weights on disk: plain arrays, never a pickle."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np


def save_weights(path: Path, weights: Sequence[np.ndarray]) -> None:
    np.savez(path, *weights, allow_pickle=False)


def load_weights(path: Path) -> list[np.ndarray]:
    with np.load(path, allow_pickle=False) as arrays:
        return list(arrays.values())
