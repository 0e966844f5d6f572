"""Groups of sites, for partitioned bagging."""

from bisect import bisect_left

import numpy as np

from ml_project.tasks.classes import MISSING


def _fill(counts: np.ndarray, cap: int) -> np.ndarray:
    """The group of each site, if the next group starts where a site would take one past `cap` reports."""
    groups = []
    group = 0
    size = 0
    for count in counts:
        if size and size + count > cap:
            group = group + 1
            size = 0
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
