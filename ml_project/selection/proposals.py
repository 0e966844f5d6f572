"""From probabilities to one consistent set of codes for each report, checked against the rules."""

from dataclasses import dataclass, fields

import numpy as np

from ml_project.selection.reasons import Reason
from ml_project.selection.rules import Rules
from ml_project.tasks.anatomy import NOT_PAIRED, PAIRED
from ml_project.tasks.catalogue import REPORTABLE, site_task
from ml_project.tasks.classes import Classes

# Registrars code subsite and histology by the site's conventions, so doubt about the site is doubt about them.
_SITE_POWER = 0.3
# An accepted unpaired site settles laterality too, so it must leave no more than this to sites that have a side.
_MOST_SIDED = 0.1


@dataclass(frozen=True)
class Proposals:
    """(reports, tasks) arrays. `blocked` holds whatever the confidence; `sideless` marks a laterality of 0 by rule."""

    tasks: list[str]
    codes: np.ndarray
    confidence: np.ndarray
    blocked: np.ndarray
    sideless: np.ndarray

    @classmethod
    def join(cls, parts: list["Proposals"]) -> "Proposals":
        arrays = (np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)[1:])
        return cls(parts[0].tasks, *arrays)


class Proposer:
    def __init__(self, classes: Classes, rules: Rules) -> None:
        self._classes, self._rules, self._place = classes, rules, site_task(classes.tasks)
        self._names = {task: np.array(codes, object) for task, codes in classes.codes.items()}
        self._valid = set(rules.combinations)
        sites = [code[:3] for code in classes.codes.get(self._place or "", [])]
        self._sites = np.array(sites, object)
        self._supported = {task: np.isin(sites, known) for task, known in rules.support.items()}
        # Only a site with no paired subsite at all is sure to be unpaired while its subsite is open.
        self._sideless = np.isin(sites, rules.sideless) & _not_in(sites, PAIRED)
        self._within = np.array([[code[:3] == site for code in classes.codes.get("subsite", [])] for site in sites])

    def confidences(self, probabilities: np.ndarray) -> dict[str, np.ndarray]:
        """Each class's confidence, given the most likely site. Subsites of other sites are marked by -1."""
        heads = self._classes.split(probabilities)
        if "site" not in heads:
            return heads
        doubt = heads["site"].max(axis=1, keepdims=True) ** _SITE_POWER
        if "subsite" in heads:
            within = self._within[heads["site"].argmax(axis=1)]
            total = np.maximum((heads["subsite"] * within).sum(axis=1, keepdims=True), 1e-30)
            heads["subsite"] = np.where(within, heads["subsite"] / total * doubt, -1)
        if "histology" in heads:
            heads["histology"] = heads["histology"] * doubt
        return heads

    def __call__(self, probabilities: np.ndarray, problems: np.ndarray) -> Proposals:
        """`problems` are each report's `text_problems`."""
        tasks, heads = self._classes.tasks, self.confidences(probabilities)
        confidence = {task: head.max(axis=1).astype(float) for task, head in heads.items()}
        codes = {
            task: np.where(confidence[task] < 0, "", self._names[task][head.argmax(axis=1)])
            for task, head in heads.items()
        }
        blocked = {task: problems.copy() for task in tasks}
        if REPORTABLE in tasks:  # Saying that a report states no cancer is this task's job.
            blocked[REPORTABLE][problems == Reason.NO_CANCER] = Reason.NONE
        sideless = np.zeros(len(problems), bool)

        def block(task: str, where: np.ndarray, reason: Reason) -> None:
            blocked[task][where & (blocked[task] == Reason.NONE)] = reason

        if self._place:
            place = heads[self._place].argmax(axis=1)
            site = self._sites[place]
            if "laterality" in tasks:
                sideless = self._sideless[place]
                sided = (heads[self._place] * ~self._sideless).sum(axis=1)
                block(self._place, sideless & (sided > _MOST_SIDED), Reason.MAY_HAVE_SIDE)
                codes["laterality"][sideless] = NOT_PAIRED
                confidence["laterality"][sideless] = confidence[self._place][sideless]
                organ = np.where(codes["subsite"] != "", codes["subsite"], site) if "subsite" in tasks else site
                block(
                    "laterality",
                    (codes["laterality"] == NOT_PAIRED) & ~_not_in(organ, PAIRED),
                    Reason.PAIRED_ORGAN,
                )
            for task, supported in self._supported.items():
                settled = sideless & (task == "laterality")
                block(task, (~supported[place] | (codes[task] == "")) & ~settled, Reason.NO_SUPPORT)
            if together := self._rules.combination:
                columns = (site if task == "site" else codes[task] for task in together)
                invalid = _not_in(list(map("/".join, zip(*columns, strict=True))), self._valid)
                for task in together[1:]:
                    block(task, invalid, Reason.INVALID_COMBINATION)
        code_table, confidence_table, blocked_table = (
            np.stack([found[task] for task in tasks], axis=1) for found in (codes, confidence, blocked)
        )
        return Proposals(tasks, code_table, np.maximum(confidence_table, 0), blocked_table, sideless)


def _not_in(values: np.ndarray | list[str], known: set[str] | frozenset[str]) -> np.ndarray:
    return np.array([value not in known for value in values], bool)
