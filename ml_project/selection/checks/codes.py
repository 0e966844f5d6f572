"""Checks of the proposed codes against each other, and against what the training labels support."""

import numpy as np

from ml_project.selection.checks.check import Proposed, Stopped, check
from ml_project.selection.rules import at_site
from ml_project.tasks.anatomy import NOT_PAIRED, PAIRED
from ml_project.tasks.classes import RARE

# An accepted unpaired site settles laterality too, so it must leave no more than this to sites that have a side.
_MOST_PAIRED_SHARE = 0.1


@check("may instead be an organ that has a side", needs=("site", "laterality"))
def may_have_a_side(proposed: Proposed) -> Stopped:
    return {proposed.site_task: proposed.unpaired & (proposed.paired_share > _MOST_PAIRED_SHARE)}


@check("no side given for a paired organ", needs=("site", "laterality"))
def paired_organ(proposed: Proposed) -> Stopped:
    paired = proposed.among("site", PAIRED)
    if "subsite" in proposed.codes:
        paired &= proposed.among("subsite", PAIRED | {""})
    return {"laterality": proposed.among("laterality", {NOT_PAIRED}) & paired}


@check("too few training labels at this site", needs=("site",))
def no_support(proposed: Proposed) -> Stopped:
    stopped = {
        task: ~proposed.among("site", sites) | proposed.among(task, {""})
        for task, sites in proposed.rules.support.items()
    }
    if "laterality" in stopped:
        stopped["laterality"] &= ~proposed.unpaired
    return stopped


@check("a class that too few training patients have")
def rare_class(proposed: Proposed) -> Stopped:
    return {task: codes == RARE for task, codes in proposed.codes.items()}


@check("labs code such reports differently", needs=("site",))
def disputed_code(proposed: Proposed) -> Stopped:
    sites = proposed.codes["site"]
    disputed = proposed.rules.disputed
    return {task: np.isin(at_site(sites, proposed.codes[task]), codes) for task, codes in disputed.items()}


@check("not a valid combination of site, histology and behavior", needs=("site", "histology"))
def invalid_combination(proposed: Proposed) -> Stopped:
    tasks = proposed.rules.combination
    combinations = map("/".join, zip(*(proposed.codes[task] for task in tasks), strict=True))
    valid = np.fromiter(map(proposed.rules.valid_combinations.__contains__, combinations), bool)
    return dict.fromkeys(tasks[1:], ~valid)
