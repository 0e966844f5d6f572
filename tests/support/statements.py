"""The checks of a text, put to codes that the test chooses in place of a model."""

import numpy as np
import pyarrow as pa

from ml_project.selection.checks import codes as code_checks
from ml_project.selection.checks.catalogue import CHECKS
from ml_project.selection.checks.check import Proposed
from ml_project.selection.reviews import Reviews
from ml_project.selection.rules import Rules
from ml_project.selection.screen.one_pass import one_pass
from ml_project.selection.text_facts import TextFacts
from ml_project.tasks.catalogue import STANDARD_TASKS
from ml_project.text.tokeniser import plain

OF_THE_TEXT = [check for check in CHECKS if check not in vars(code_checks).values()]


def reasons(texts, codes, terms=()):
    """For each text, the reason of each task that is stopped. `codes` are like "C50 C509 2 8500 3 2", one for each."""
    summaries, mentions = one_pass(plain(pa.array(texts, pa.large_string())), terms)
    nowhere = np.zeros(len(texts), bool)
    facts = TextFacts(summaries["words"], nowhere, summaries, mentions, terms)
    by_task = dict(zip(STANDARD_TASKS, np.array([row.split() for row in codes], object).T, strict=True))
    proposed = Proposed(by_task, "site", facts, Rules(), nowhere, nowhere)
    reviews = Reviews.none(list(STANDARD_TASKS), len(texts))
    for check in OF_THE_TEXT:
        for task, where in check.stops(proposed).items():
            reviews.send(task, where, check.reason)
    return [{task: why for task, why in zip(STANDARD_TASKS, row, strict=True) if why} for row in reviews.reasons]
