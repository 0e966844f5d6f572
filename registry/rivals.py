"""Compares a student with the versions that were promoted before it, and an adapted one with its parent."""

from dataclasses import replace
from functools import partial

import numpy as np

from ml_project.coder.coder import Coder
from ml_project.data import text_file
from ml_project.data.overlap import learned_from
from ml_project.errors import InputError
from ml_project.storage.store import Stored, available, fetch
from registry import gates
from registry.candidates import Candidate, run_test, student_digest
from registry.entries import Entry
from registry.gates import ALL_TASKS, Finding, Test
from registry.history import History
from registry.packages.loading import load
from registry.policy import Policy


def loaded(entry: Entry) -> Coder | None:
    """A promoted model, unless its files are missing or have changed."""
    try:
        return load(entry.source, entry.package_digest)
    except InputError:
        return None


class Parent:
    """What an adapted or recalibrated model began from. It has learned from none of that model's held-out reports."""

    def __init__(self, adapted: Coder, test_data: Stored) -> None:
        coder = adapted.parent()
        withdrawn = adapted.description.adaptations[-1].withdrawn
        self.test = run_test(coder, "the parent", test_data)
        # What it keeps by a threshold that was shown to be wrong is nothing to live up to.
        self._rival = run_test(coder.without(withdrawn), self.test.name, test_data) if withdrawn else self.test

    def findings(self, test: Test, policy: Policy) -> list[Finding]:
        return gates.against(test, self._rival, np.ones(len(test.truth), bool), policy)


class Rivals:
    def __init__(self, candidate: Candidate, test: Test) -> None:
        self._candidate = candidate
        self._test = test
        self._seen: dict[str, np.ndarray] = {}

    def findings(self, history: History) -> list[Finding]:
        """The production model first, then any earlier one that no rollback withdrew. A task is named once."""
        line = history.line()
        found: dict[tuple[str, str], Finding] = {}
        for number in dict.fromkeys(reversed(line)):
            # A promotion that has no version yet is the latest.
            version = int(history.versions.get(number, history.policy.compare_from_version))
            if version >= history.policy.compare_from_version and number not in history.withdrawn():
                for finding in self._against(history, number, version):
                    found.setdefault((finding.task, finding.gate), finding)
        return list(found.values())

    def _against(self, history: History, number: int, version: int) -> list[Finding]:
        entry = history.entries[number]
        in_production = number == history.line()[-1]
        if entry.model_digest == self._candidate.model_digest:
            return []
        name = "the production model" if in_production else f"version {version}"
        last_resort = f"or record `compare_from_version: {version + 1}` in the policy"
        coder = loaded(entry)
        if not coder:
            why = (
                f"not compared with {name}, whose files are missing or have changed. Restore them, or promote its run "
                f"again (pathcoder promote {entry.run_id}), or roll back, {last_resort}"
            )
            return [Finding(ALL_TASKS, "insufficient", why)] if in_production else []
        if self._is_superseded(entry, coder, history):
            return []
        rival = run_test(coder, name, self._candidate.test_data)
        no_labels = {task: "" for task in rival.tasks if task not in rival.truth}
        rival = replace(rival, truth=rival.truth.assign(**no_labels))
        unseen = ~self._seen_by(entry, coder)
        findings = gates.against(self._test, rival, unseen, history.policy)
        if in_production and (tasks := gates.not_compared(self._test, rival, unseen, history.policy)):
            why = (
                f"too few labelled reports of {', '.join(tasks)} are new to {name} to compare with it. Hold out "
                f"reports that it did not learn from, such as its own hold-out ({entry.holdout}) or later ones, "
                f"{last_resort}"
            )
            findings.append(Finding(ALL_TASKS, "insufficient", why))
        return findings

    def _is_superseded(self, entry: Entry, coder: Coder, history: History) -> bool:
        """Format 1's thresholds rest on a bound that overstated, so they give way to new ones for the same weights."""
        if entry.student_digest:
            return False
        student = student_digest(coder)
        no_task_dropped = set(self._test.acceptance.advisory) <= set(coder.acceptance.advisory)
        if student == self._test.student_digest and no_task_dropped:
            return True
        return any(history.entries[number].student_digest == student for number in history.line())

    def _seen_by(self, entry: Entry, coder: Coder) -> np.ndarray:
        """Data that is no longer stored is taken to hold none of the reports, which favours the rival."""
        texts = partial(text_file.read, fetch(self._candidate.test_data))
        provenance = coder.description.provenance
        shared_ids = bool(provenance and provenance.shared_patient_ids)
        seen = np.zeros(len(self._test.truth), bool)
        for stored in (Stored(**found) for found in entry.learned_from):
            # The student's own data was kept apart from its hold-out when both were made.
            if stored != self._candidate.learned_from[0] and available(stored):
                if stored.digest not in self._seen:
                    self._seen[stored.digest] = learned_from(fetch(stored), self._test.truth, texts, shared_ids)
                seen |= self._seen[stored.digest]
        return seen
