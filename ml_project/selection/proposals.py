"""From probabilities to one consistent set of codes for each report, put through the checks."""

from dataclasses import dataclass

import numpy as np

from ml_project.selection.checks.catalogue import CHECKS
from ml_project.selection.checks.check import Proposed
from ml_project.selection.reviews import Reviews
from ml_project.selection.rules import Rules
from ml_project.selection.text_facts import TextFacts
from ml_project.statistics.reliability import CERTAIN
from ml_project.tasks.anatomy import NOT_PAIRED, PAIRED
from ml_project.tasks.catalogue import site_task
from ml_project.tasks.classes import Classes

# Registrars code subsite and histology by the site's conventions, so doubt about the site is doubt about them.
_SITE_POWER = 0.3


@dataclass(frozen=True)
class Proposals:
    """(reports, tasks) arrays."""

    tasks: list[str]
    codes: np.ndarray
    confidence: np.ndarray
    settled: np.ndarray
    """Where the code follows from the site by rule, as a laterality of 0 does from an unpaired organ."""
    reviews: Reviews
    """What the checks stopped."""

    @classmethod
    def join(cls, parts: list[Proposals]) -> Proposals:
        return cls(
            parts[0].tasks,
            np.concatenate([part.codes for part in parts]),
            np.concatenate([part.confidence for part in parts]),
            np.concatenate([part.settled for part in parts]),
            Reviews.join([part.reviews for part in parts]),
        )


class Proposer:
    def __init__(self, classes: Classes, rules: Rules) -> None:
        self._classes = classes
        self._rules = rules
        self._site_task = site_task(classes.tasks)
        self._names = {task: np.array(codes, object) for task, codes in classes.codes.items()}
        sites = [code[:3] for code in classes.codes.get(self._site_task or "", [])]
        self._sites = np.array(sites, object)
        # Only a site with no paired subsite at all is sure to be unpaired while its subsite is open.
        self._unpaired = np.array([site in rules.sideless and site not in PAIRED for site in sites], bool)
        self._within = np.array([[code[:3] == site for code in classes.codes.get("subsite", [])] for site in sites])

    def confidences(self, probabilities: np.ndarray) -> dict[str, np.ma.MaskedArray]:
        """Each class's confidence, given the most likely site. Subsites of other sites are masked."""
        heads = self._classes.split(probabilities)
        confidences = {task: np.ma.MaskedArray(head) for task, head in heads.items()}
        if "site" not in heads:
            return confidences
        doubt = heads["site"].max(axis=1, keepdims=True) ** _SITE_POWER
        if "subsite" in heads:
            within = self._within[heads["site"].argmax(axis=1)]
            total = np.maximum((heads["subsite"] * within).sum(axis=1, keepdims=True), 1e-30)
            confidences["subsite"] = np.ma.MaskedArray(heads["subsite"] * within / total * doubt, ~within)
        if "histology" in heads:
            confidences["histology"] = np.ma.MaskedArray(heads["histology"] * doubt)
        return confidences

    def __call__(self, probabilities: np.ndarray, text: TextFacts) -> Proposals:
        tasks = self._classes.tasks
        reports = np.arange(len(probabilities))
        heads = self.confidences(probabilities)
        best = {task: head.argmax(axis=1) for task, head in heads.items()}
        confidence = {task: heads[task].data[reports, best[task]].astype(float) for task in tasks}
        codes = {task: self._names[task][best[task]] for task in tasks}
        settled = {task: np.zeros(len(reports), bool) for task in tasks}
        unpaired = np.zeros(len(reports), bool)
        paired_share = np.zeros(len(reports))
        if place := self._site_task:
            codes["site"] = self._sites[best[place]]
            if "subsite" in tasks:  # The model may know no subsite of its likeliest site.
                codes["subsite"][np.ma.getmaskarray(heads["subsite"]).all(axis=1)] = ""
            if "laterality" in tasks:
                unpaired = settled["laterality"] = self._unpaired[best[place]]
                paired_share = (heads[place].data * ~self._unpaired).sum(axis=1)
                codes["laterality"][unpaired] = NOT_PAIRED
                confidence["laterality"][unpaired] = confidence[place][unpaired]
                confidence["laterality"] = np.minimum(confidence["laterality"], np.nextafter(CERTAIN, 0))
        reviews = self._checked(Proposed(codes, place or "", text, self._rules, unpaired, paired_share))
        return Proposals(tasks, self._table(codes), self._table(confidence), self._table(settled), reviews)

    def _table(self, by_task: dict[str, np.ndarray]) -> np.ndarray:
        return np.stack([by_task[task] for task in self._classes.tasks], axis=1)

    def _checked(self, proposed: Proposed) -> Reviews:
        reviews = Reviews.none(self._classes.tasks, len(proposed.unpaired))
        for check in CHECKS:
            if all(task in proposed.codes for task in check.needs):
                for task, where in check.stops(proposed).items():
                    if task in reviews.tasks and where.any():
                        reviews.send(task, where, check.reason)
        return reviews
