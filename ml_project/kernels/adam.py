"""Adam, on chosen rows only."""

import numpy as np

from ml_project.kernels import loose_kernel

BETA_1, BETA_2, EPSILON = 0.9, 0.999, 1e-7  # Keras's defaults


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
        value, mean, square, slope = values[rows[i]], moments[rows[i], 0], moments[rows[i], 1], gradient[i]
        for j in range(len(value)):
            g = slope[j]
            m = mean[j] + (g - mean[j]) * np.float32(1 - BETA_1)
            v = square[j] + (g * g - square[j]) * np.float32(1 - BETA_2)
            # A mean left to decay becomes a denormal number, which some CPUs handle a hundred times slower.
            mean[j] = m if abs(m) > np.float32(1e-25) else np.float32(0)
            square[j] = v
            value[j] -= size * m / (np.sqrt(v) + np.float32(EPSILON))
            slope[j] = 0
