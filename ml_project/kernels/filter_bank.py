"""Convolution filters of several widths, in the order that the kernels read."""

from collections.abc import Sequence

import numpy as np

from ml_project.kernels.projection import aligned, round_up
from ml_project.kernels.simd.lowering import LANES


class FilterBank:
    """`weights` has a row for each (block, tap, filter of the block); the last block of a width is padded."""

    def __init__(self, kernels: Sequence[np.ndarray]) -> None:
        """`kernels` are Keras's: (width, embedding size, filters), one for each width."""
        self.widths = [len(kernel) for kernel in kernels]
        _, self.depth, self.filters = kernels[0].shape
        self._blocks_a_width = round_up(self.filters) // LANES
        self.taps = np.cumsum([0, *np.repeat(self.widths, self._blocks_a_width)])
        self.blocks = len(self.taps) - 1
        self.gap = max(self.widths)
        self.weights = aligned(self.taps[-1] * LANES, round_up(self.depth))
        for kernel, rows in zip(kernels, self._rows(), strict=True):
            self.weights[rows, : self.depth] = kernel.transpose(0, 2, 1)

    def _rows(self) -> list[np.ndarray]:
        block, lane = np.divmod(np.arange(self.filters), LANES)
        return [
            (self.taps[index * self._blocks_a_width + block] + np.arange(width)[:, None]) * LANES + lane
            for index, width in enumerate(self.widths)
        ]

    def kernels(self, weights: np.ndarray) -> list[np.ndarray]:
        """Weights, or their gradient, in Keras's order."""
        return [weights[rows, : self.depth].transpose(0, 2, 1) for rows in self._rows()]

    def bounds(self) -> np.ndarray:
        """Where each block's filters start among the features, and where the last one's end."""
        width, place = np.divmod(np.arange(self.blocks + 1), self._blocks_a_width)
        return width * self.filters + place * LANES

    def by_report(self, blocked: np.ndarray) -> np.ndarray:
        """(blocks, reports, 16) as (reports, features)."""
        reports = blocked.shape[1]
        by_width = blocked.transpose(1, 0, 2).reshape(reports, len(self.widths), round_up(self.filters))
        return by_width[:, :, : self.filters].reshape(reports, len(self.widths) * self.filters)

    def by_block(self, features: np.ndarray) -> np.ndarray:
        """The inverse of `by_report`."""
        by_width = np.zeros((len(features), len(self.widths), round_up(self.filters)), np.float32)
        by_width[:, :, : self.filters] = features.reshape(len(features), len(self.widths), self.filters)
        return np.ascontiguousarray(by_width.reshape(len(features), self.blocks, LANES).transpose(1, 0, 2))
