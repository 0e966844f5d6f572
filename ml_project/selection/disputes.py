"""Codes that labs disagree on. A model cannot tell which habit a new lab has, however sure it is of the text.

Some labs code every acinar carcinoma of the prostate as 8550, and others as 8140. Averaged over many labs that is a
few errors, but at one such lab it is all of them.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from ml_project.selection.calibration import Scored
from ml_project.selection.checks.codes import disputed_code
from ml_project.selection.proposals import Proposals
from ml_project.selection.rules import at_site
from ml_project.tasks.catalogue import site_task

_SURE = 0.9
_FEWEST_PATIENTS = 5
_MOST_DISSENT = 0.03
"""A habit counts only if it makes more than this share of the code's sure proposals wrong, over all labs."""


def _placed_codes(proposals: Proposals, task: str) -> np.ndarray:
    sites = proposals.codes[:, proposals.tasks.index(site_task(proposals.tasks) or task)]
    return at_site(sites, proposals.codes[:, proposals.tasks.index(task)])


def _sure_proposals(scored: Scored, task: str) -> pd.DataFrame:
    proposals = scored.proposals
    truth = scored.truth
    column = scored.proposals.tasks.index(task)
    table = truth[["lab", "patient"]].assign(
        code=_placed_codes(proposals, task), wrong=proposals.codes[:, column] != truth[task]
    )
    return table[(proposals.confidence[:, column] >= _SURE) & ~proposals.reviews.of(task) & (truth[task] != "")]


def disputed_codes(folds: Sequence[Scored]) -> dict[str, list[str]]:
    """For each task, the codes whose sure proposals some lab mostly coded otherwise, as `Rules.disputed` has them."""
    if not folds or "lab" not in folds[0].truth or not site_task(folds[0].proposals.tasks):
        return {}
    disputed = {}
    for task in folds[0].proposals.tasks:
        sure = pd.concat(_sure_proposals(fold, task) for fold in folds).drop_duplicates(["code", "patient"])
        by_lab = sure.groupby(["code", "lab"]).wrong.agg(["size", "sum"])
        habit = (by_lab["sum"] >= _FEWEST_PATIENTS) & (by_lab["sum"] >= by_lab["size"] / 2)
        dissent = (by_lab["sum"] * habit).groupby("code").sum() / by_lab["size"].groupby("code").sum()
        if codes := list(dissent.index[dissent > _MOST_DISSENT]):
            disputed[task] = codes
    return disputed


def with_disputes_stopped(folds: Sequence[Scored]) -> list[Scored]:
    """Each fold knows only the others' disputes, as the final model will not know a new lab's."""
    stopped = []
    for fold in folds:
        reviews = fold.proposals.reviews.copy()
        for task, codes in disputed_codes([other for other in folds if other is not fold]).items():
            reviews.send(task, np.isin(_placed_codes(fold.proposals, task), codes), disputed_code.reason)
        stopped.append(Scored(replace(fold.proposals, reviews=reviews), fold.truth))
    return stopped
