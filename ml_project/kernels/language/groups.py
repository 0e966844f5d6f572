"""Spreads a mask of mentions over their groups, such as clauses and reports."""

import numpy as np

from ml_project.kernels import kernel


@kernel
def fill_runs(chosen: np.ndarray, group: np.ndarray) -> np.ndarray:
    """A mask of the entries that lie in one run of equal `group` with a chosen entry. Few are usually chosen."""
    filled = np.zeros(len(group), np.bool_)
    end = 0
    for at in chosen:
        if at < end:
            continue
        start = at
        while start > 0 and group[start - 1] == group[at]:
            start -= 1
            filled[start] = True
        end = at
        while end < len(group) and group[end] == group[at]:
            filled[end] = True
            end += 1
    return filled


@kernel
def look_up(table: np.ndarray, places: np.ndarray) -> np.ndarray:
    """As `table[places]`, but without widening the places or checking them, which is most of NumPy's time."""
    found = np.empty(len(places), table.dtype)
    for at in range(len(places)):
        found[at] = table[places[at]]
    return found
