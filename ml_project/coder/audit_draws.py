"""Which reports are drawn for blind audit. A hash of the words is blind to the model, and alike in every interface."""

import numpy as np

NEVER_DRAWN = 1.0
"""The draw of a report without words, which is below no share."""
_FINGERPRINT_BITS = 64
_FLOAT_BITS = 53


def audit_draws(fingerprints: np.ndarray, empty: np.ndarray) -> np.ndarray:
    """A number from 0 to 1 for each report, which is drawn if that is below the audit's share."""
    # As many of the fingerprint's bits as a float holds exactly.
    draws = (fingerprints >> np.uint64(_FINGERPRINT_BITS - _FLOAT_BITS)) / 2**_FLOAT_BITS
    return np.where(empty, NEVER_DRAWN, draws)
