"""How figures are written, wherever people read them."""

import math

_FLOAT_ERROR = 1e-9
"""0.29 * 100 is a little under 29 in floats, and must not be rounded down to 28."""


def rounded_down(share: float, places: int) -> float:
    """So that a figure just under a gate never reads as meeting it."""
    return math.floor(share * 10**places + _FLOAT_ERROR) / 10**places


def percent(share: float) -> str:
    """A measured share."""
    return "-" if math.isnan(share) else f"{rounded_down(share, 3):.1%}"


def goal(share: float) -> str:
    """A share that somebody chose, with all its digits."""
    return f"{round(share * 100, 4):g}%"


def roughly(count: float) -> int:
    """An estimate of how many more are needed, rounded up to two digits."""
    unit = 10 ** max(len(str(int(count))) - 2, 0)
    return max(math.ceil(count / unit) * unit, 1)
