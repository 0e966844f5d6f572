"""A network's weights by name, and on disk: plain arrays, never a pickle."""

from pathlib import Path

import numpy as np

from ml_project.storage import format_versions

Weights = dict[str, np.ndarray]
# Every network has these; the rest are its encoder's own.
EMBEDDINGS = "embeddings"
HEADS_KERNEL = "heads_kernel"
HEADS_BIAS = "heads_bias"
_FORMAT = "format"


def save_weights(path: Path, weights: Weights) -> None:
    version = np.array(format_versions.VERSIONS["weights"])
    np.savez(path, allow_pickle=False, **{_FORMAT: version}, **weights)


def load_weights(path: Path) -> Weights:
    with np.load(path, allow_pickle=False) as file:
        arrays = dict(file)
    version = format_versions.readable("weights", int(arrays.pop(_FORMAT, 1)))
    return _named(list(arrays.values())) if version == 1 else arrays


def _named(arrays: list[np.ndarray]) -> Weights:
    """Format 1 kept the weights of an MtCNN or an MT-HCAN in order, without names."""
    convolutions = sum(array.ndim == 3 for array in arrays)
    if convolutions:
        own = [*(f"kernel_{number}" for number in range(convolutions)), "bias"]
    else:
        own = [f"{level}_{part}" for level in ("words", "lines") for part in ("kernel", "bias", "targets")]
    return dict(zip([EMBEDDINGS, *own, HEADS_KERNEL, HEADS_BIAS], arrays, strict=True))
