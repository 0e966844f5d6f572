"""A matrix of weights under lazy Adam."""

import numpy as np

from ml_project.kernels.adam import adam
from ml_project.kernels.projection import aligned
from ml_project.kernels.threads import spread

_WORTH_SPREADING = 100_000
"""Fewer weights are updated sooner than other threads wake."""


class Parameter:
    """`gradient[i]` belongs to `values[rows[i]]`; other rows, and their moments, are left as they are."""

    def __init__(self, values: np.ndarray) -> None:
        self.values = values
        self.rows = np.arange(len(values))
        self.gradient = aligned(*values.shape)
        self._moments = aligned(len(values), 2, values.shape[1])

    def update(self, rate: float, step: int) -> None:
        arguments = (self.values, self._moments, self.rows, self.gradient, rate, step)
        if self.values.size < _WORTH_SPREADING:
            adam(0, 1, *arguments)
        else:
            spread(adam, *arguments)
