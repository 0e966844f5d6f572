"""Groups of sites, for partitioned bagging."""

from bisect import bisect_left

import numpy as np

from ml_project.tasks.classes import MISSING


def _fill(counts: np.ndarray, cap: int) -> np.ndarray:
    groups, group, size = [], 0, 0
    for count in counts:
        if size and size + count > cap:
            group, size = group + 1, 0
        size += count
        groups.append(group)
    return np.array(groups)


def partition(counts: np.ndarray, most: int) -> np.ndarray:
    """The group of each site, given its reports, in code order.

    Sites fill a group up to a cap, and a site is never split. The cap is the largest that gives `most` groups;
    if none gives just that many, the smallest that gives fewer.
    """
    too_large = bisect_left(range(counts.sum() + 1), True, key=lambda cap: _fill(counts, cap)[-1] + 1 < most)
    groups = _fill(counts, too_large - 1)
    return groups if groups[-1] < most else _fill(counts, too_large)


def report_groups(sites: np.ndarray, most: int) -> np.ndarray:
    """Each report's group; MISSING where it has no site."""
    return np.append(partition(np.bincount(sites[sites != MISSING]), most), MISSING)[sites]
