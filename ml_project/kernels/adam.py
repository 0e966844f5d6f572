"""Adam (Kingma and Ba, 2015), on chosen rows only."""

import numpy as np

from ml_project.kernels import loose_kernel

# Keras's defaults.
BETA_1 = 0.9
BETA_2 = 0.999
EPSILON = 1e-7
_SMALLEST_MEAN = 1e-25
"""A mean left to decay further becomes a denormal number, which some CPUs handle a hundred times slower."""


@loose_kernel
def adam(
    part: int,
    parts: int,
    values: np.ndarray,
    moments: np.ndarray,
    rows: np.ndarray,
    gradient: np.ndarray,
    rate: float,
    step: int,
) -> None:
    """Update `values[rows]` from `gradient`, which is left zeroed for the next batch."""
    size = np.float32(rate * np.sqrt(1 - BETA_2**step) / (1 - BETA_1**step))
    for i in range(len(rows) * part // parts, len(rows) * (part + 1) // parts):
        value = values[rows[i]]
        mean = moments[rows[i], 0]
        square = moments[rows[i], 1]
        slope = gradient[i]
        for j in range(len(value)):
            g = slope[j]
            m = mean[j] + (g - mean[j]) * np.float32(1 - BETA_1)
            v = square[j] + (g * g - square[j]) * np.float32(1 - BETA_2)
            mean[j] = m if abs(m) > np.float32(_SMALLEST_MEAN) else np.float32(0)
            square[j] = v
            value[j] -= size * m / (np.sqrt(v) + np.float32(EPSILON))
            slope[j] = 0
