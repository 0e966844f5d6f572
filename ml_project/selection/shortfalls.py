"""Why a task got no threshold, and about how many more labelled reports would give it one."""

from collections import Counter

import numpy as np

from ml_project.selection.decisions import LOW_CONFIDENCE, NO_THRESHOLD
from ml_project.statistics.bounds import CONFIDENCE, fewest_flawless, reports_needed
from ml_project.statistics.percentages import goal, percent, roughly
from ml_project.statistics.thresholds import Descent, Evidence, descents


def shortfall(evidence: Evidence, reasons: np.ndarray, target: float, floor: float) -> str:
    """`reasons` are those that the task's fields were sent to review with."""
    total = len(evidence.score)
    eligible = int(evidence.eligible.sum())
    if not total:
        return f"no report that sets thresholds has its label. It needs at least {fewest_flawless(target)}"
    stopped = Counter(reasons[~np.isin(reasons, ["", NO_THRESHOLD, LOW_CONFIDENCE])].tolist())
    if eligible < floor * total and stopped:
        return (
            f"only {eligible:,} of its {total:,} labelled reports get as far as the threshold. The commonest reason "
            f"is '{stopped.most_common(1)[0][0]}', so mend that first"
        )
    # Each descent ended at its first step. If there was none, not even all the reports together were enough.
    tried = descents(evidence, target, floor) or [Descent([0], CONFIDENCE, CONFIDENCE)]
    confidence = tried[0].confidence
    starts = [evidence.only(evidence.kept(descent.thresholds[0])) for descent in tried]
    tested = max(starts, key=lambda start: start.bound(confidence))
    accuracy, worth = tested.worth(confidence)
    if tested.lab is not None and len(np.unique(tested.lab)) < 2:
        return "its labelled reports are from one lab, which says nothing of others. It needs labels from several"
    seen = f"its {len(tested.score):,} surest of {total:,} labelled reports are {percent(accuracy)} accurate"
    needed = reports_needed(accuracy, target, confidence)
    if not needed:
        return (
            f"{seen}, which no number of reports can show to be {goal(target)}. It needs a better model: check the "
            f"labels with `pathcoder audit`, and try again with at least {roughly(total):,} more labelled reports"
        )
    bound = percent(tested.bound(confidence))
    more = roughly(total * (needed / worth - 1))
    source = "" if tested.lab is None else ", best from other labs"
    return (
        f"{seen}, with a lower bound of {bound}, under {goal(target)}. "
        f"It needs about {more:,} more labelled reports{source}"
    )
