"""Students for tests of promotion: a trained one, and two that differ from it only in their thresholds."""

import os
from contextlib import contextmanager
from dataclasses import replace
from unittest import mock

import pandas as pd

from ml_project.data import holdout, text_file
from ml_project.storage.store import DataStore, fetch
from ml_project.text.tokeniser import as_arrow
from pipelines.execution.scope import command_scope
from pipelines.execution.step import step
from pipelines.jobs.pipeline import evaluate_and_analyse
from pipelines.steps.calibrate import log_package
from pipelines.tracking.results import CalibrateResult
from registry import promotion
from registry.candidates import Candidate, run_test
from registry.history import Ledger
from registry.packages.loading import checked_copy, load


class Students:
    """`best` and `timid` pass the gates, but `timid` keeps half as many behaviors. `mute` keeps no site."""

    def __init__(self, workspace, run_id):
        self.workspace, self.lineage = workspace, workspace.lineage(run_id)
        self._tests, self._lineages = {}, {}
        with self._scope() as scope:
            self.best = self._candidate(self.lineage)
            coder, predictions = load(self.best.source), self.test(self.best).predictions
            median = float(predictions.behavior_confidence[predictions.behavior_accepted].median())
            thresholds = coder.acceptance.thresholds
            self.timid = self._variant(scope, coder, thresholds=thresholds | {"behavior": median})
            self.mute = self._variant(scope, coder, thresholds=thresholds | {"site": None})

    @contextmanager
    def _scope(self):
        with mock.patch.dict(os.environ, self.workspace.env), command_scope("test", "test", self.lineage.config) as s:
            yield s

    def _candidate(self, lineage):
        candidate = Candidate(
            **lineage.package.model_dump(),
            holdout=lineage.config.holdout,
            test_data=lineage.holdout,
            learned_from=[lineage.training],
            run_id=self.lineage.runs["evaluate"],
        )
        self._lineages[candidate.source] = lineage
        return candidate

    def _variant(self, scope, coder, **changes):
        variant = coder.with_acceptance(coder.acceptance.model_copy(update=changes))
        runs = {name: run for name, run in self.lineage.runs.items() if name not in ("calibrate", "evaluate")}
        distilled = self.lineage.model_copy(update={"runs": runs})
        return self._candidate(
            step(
                scope,
                "calibrate",
                distilled,
                CalibrateResult,
                lambda run: CalibrateResult(package=log_package(run, variant)),
                changes,
            )
        )

    def variant(self, **changes):
        """`best`, with these changes to what it accepts."""
        with self._scope() as scope:
            return self._variant(scope, load(self.best.source), **changes)

    def tested_on(self, student, change):
        """The student with another hold-out, which `change` makes of its own: a table of texts and labels."""
        folder = fetch(student.test_data)
        table = change(holdout.truth(folder).assign(text=pd.read_parquet(folder / text_file.NAME).text))

        def write(out):
            table.drop(columns="text").reset_index(drop=True).to_parquet(out / "index.parquet")
            text_file.write(out, [as_arrow(table.text.tolist())])

        return replace(student, test_data=DataStore(self.workspace.env["PATHCODER_STORE"]).put(write))

    def test(self, student):
        key = (student.source, student.test_data.digest)
        if key not in self._tests:
            self._tests[key] = run_test(load(student.source), "R4", student.test_data)
        return self._tests[key]

    def evaluated(self, student):
        """The id of an `evaluate` run of this student."""
        with self._scope() as scope:
            return evaluate_and_analyse(scope, self._lineages[student.source]).runs["evaluate"]

    def promote(self, student, name, rotations=()):
        with self._scope() as scope, checked_copy(student.source, student.package_digest) as package:
            return promotion.promote(Ledger(scope.run.client, name), student, package, self.test(student), rotations)
