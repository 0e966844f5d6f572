"""The deployed student."""

import copy
import json
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from ml_project.coder.audit_draws import audit_draws
from ml_project.coder.description import MIGRATIONS, Description, model_digest
from ml_project.coder.heads import Heads, correction_name, offsets_name
from ml_project.coder.requests import Reports, Request
from ml_project.kernels.threads import in_parallel, thread_count
from ml_project.models.mtcnn.explanations import Explanations
from ml_project.models.mtcnn.network import Network
from ml_project.models.weights import Weights, load_weights, save_weights
from ml_project.selection.decisions import Acceptance, decide
from ml_project.selection.digest import checks_digest
from ml_project.selection.proposals import Proposals
from ml_project.selection.reviews import Reviews
from ml_project.selection.text_facts import TextFacts
from ml_project.storage import format_versions
from ml_project.tasks.catalogue import REPORTABLE, task_named
from ml_project.tasks.classes import Classes
from ml_project.text.tokeniser import Tokeniser, Words, plain
from ml_project.text.tokens import Tokens, slices

NOT_PASSED = "this model has not passed the gates"
_REPORTS_AT_ONCE = 2048


class _Encoded(NamedTuple):
    texts: pa.Array
    labs: np.ndarray
    facts: TextFacts
    fingerprints: np.ndarray
    features: np.ndarray
    winners: np.ndarray


@dataclass(frozen=True)
class _Batch:
    proposals: Proposals
    empty: np.ndarray
    fingerprints: np.ndarray
    explanations: pd.DataFrame | None


class Coder:
    """Raw text in, codes out. Unless `passed`, it proposes codes and accepts none."""

    def __init__(self, description: Description, weights: Weights, passed: bool = False) -> None:
        self.description = description.model_copy(update={"checks_digest": checks_digest()})
        self.passed = passed
        self.classes = Classes(description.classes)
        self.tasks = self.classes.tasks
        self.acceptance = description.acceptance
        if description.adaptations:  # Its tumours' thresholds were set on the parent's codes.
            self.acceptance = self.acceptance.model_copy(update={"tumor_thresholds": {}})
        self.network = Network(weights)
        self.tokeniser = Tokeniser(description.vocabulary, description.max_tokens)
        self._heads: dict[tuple[int, ...], Heads] = {}
        self._stopped: tuple[str, ...] = ()
        self._as_stored: bytes | None = None

    @classmethod
    def load(cls, folder: Path, passed: bool = False) -> Coder:
        stored = (folder / "coder.json").read_bytes()
        description = Description(**format_versions.loads("model", stored, MIGRATIONS))
        coder = cls(description, load_weights(folder / "weights.npz"), passed)
        coder._as_stored = stored
        return coder

    def save(self, folder: Path) -> None:
        # Only the fields that it was given, since those are what its digest is of.
        given = self.description.model_dump(exclude_unset=True)
        format_versions.write("model", folder / "coder.json", given)
        save_weights(folder / "weights.npz", self.network.weights)

    def with_acceptance(self, acceptance: Acceptance) -> Coder:
        return Coder(self.description.model_copy(update={"acceptance": acceptance}), self.network.weights)

    def parent(self) -> Coder:
        """An adapted model without its last adaptation."""
        adaptations = self.description.adaptations
        own = (correction_name(len(adaptations)), offsets_name(len(adaptations)))
        weights = {name: array for name, array in self.network.weights.items() if name not in own}
        return Coder(self.description.model_copy(update={"adaptations": adaptations[:-1]}), weights)

    def without(self, tasks: Iterable[str]) -> Coder:
        """Accepts none of these tasks at any lab, and so nothing that depends on them."""
        restricted = copy.copy(self)
        restricted._stopped = (*self._stopped, *tasks)
        return restricted

    def as_if_passed(self) -> Coder:
        """For the gates, which judge the decisions that it will make if it passes them."""
        passed = copy.copy(self)
        passed.passed = True
        return passed

    @cached_property
    def digest(self) -> str:
        """Of everything that decides a code, the installed checks included. The same training gives the same digest."""
        return model_digest(self.description, self.network.weights)

    @cached_property
    def packaged_digest(self) -> str:
        """The digest that it had when it was stored, which is how runs and the history know it."""
        if self._as_stored is None:
            return self.digest
        description = json.loads(self._as_stored)
        del description["format"]
        return model_digest(Description(**description), self.network.weights)

    def read(self, texts: pa.Array) -> tuple[Tokens, TextFacts, np.ndarray]:
        texts = plain(texts)
        words = Words.of(texts, self.tokeniser.max_tokens)
        tokens = self.tokeniser.encode(words)
        return tokens, TextFacts.of(texts, tokens, self.description.terms), words.fingerprints()

    def by_heads(self, labs: np.ndarray) -> Iterator[tuple[Heads, np.ndarray]]:
        """For reports of these labs: each set of heads that codes some of them, and the rows of those."""
        numbers, names = pd.factorize(labs)
        stages_by_lab = [self.description.stages_at(name) for name in names]
        for stages in dict.fromkeys(stages_by_lab or [self.description.stages_at("")]):
            if stages not in self._heads:
                self._heads[stages] = Heads(self.description, self.network, stages)
            alike = np.array([found == stages for found in stages_by_lab], bool)
            yield self._heads[stages], np.flatnonzero(alike[numbers])

    def commonest_heads(self, labs: np.ndarray) -> tuple[Heads, np.ndarray]:
        return max(self.by_heads(labs), key=lambda found: len(found[1]))

    def _read_in_parallel(self, texts: pa.Array) -> tuple[Tokens, TextFacts, np.ndarray]:
        tokens, facts, fingerprints = zip(*in_parallel(self.read, texts), strict=True)
        return Tokens.join(tokens), TextFacts.join(list(facts)), np.concatenate(fingerprints)

    def _encoded(self, texts: pa.Array, labs: np.ndarray, explained: bool) -> Iterator[_Encoded]:
        """The encoder is quickest on a large batch. All else takes a few reports at a time, to spare memory."""
        parts = slices(max(len(texts), 1), _REPORTS_AT_ONCE)
        tokens, facts, fingerprints = zip(*(self._read_in_parallel(texts[part]) for part in parts), strict=True)
        tokens = Tokens.join(tokens)
        features, winners = self.network.features(tokens, with_winners=explained)
        for part, own_facts, own_fingerprints in zip(parts, facts, fingerprints, strict=True):
            yield _Encoded(texts[part], labs[part], own_facts, own_fingerprints, features[part], winners[part])

    def _batch(self, heads: Heads, encoded: _Encoded, explained: bool) -> _Batch:
        texts, labs, facts, fingerprints, features, winners = encoded
        probabilities = heads.probabilities(features, labs)
        explanations = None
        if explained:
            confidences = heads.proposer.confidences(probabilities)
            limit = self.tokeniser.max_tokens
            found = Explanations(texts, confidences, features, winners, heads.explained, self.classes, limit)
            explanations = found.table()
        return _Batch(heads.propose(probabilities, facts), facts.words == 0, fingerprints, explanations)

    def _batches(self, heads: Heads, texts: pa.Array, labs: np.ndarray, explained: bool) -> list[_Batch]:
        """The checks use one core, so they run beside the kernels that encode the next reports."""
        parts = slices(max(len(texts), 1), self.network.batch_size)
        encoded = chain.from_iterable(self._encoded(texts[part], labs[part], explained) for part in parts)
        check = partial(self._batch, heads, explained=explained)
        if len(parts) == 1 or thread_count() == 1:
            return list(map(check, encoded))
        with ThreadPoolExecutor(1) as checker:
            return list(checker.map(check, encoded))

    def _reviews(self, heads: Heads, proposals: Proposals, request: Request) -> Reviews:
        reviews = proposals.reviews.copy()
        for task in map(task_named, self.tasks):
            if task.first_year:
                reviews.send(task.name, request.years < task.first_year, f"not coded before {task.first_year}")
            if task.last_year:
                reviews.send(task.name, request.years > task.last_year, f"not coded after {task.last_year}")
        reviews = decide(replace(proposals, reviews=reviews), heads.criteria.without(self._stopped).acceptance)
        problems = request.problems
        if not self.passed:
            reviews.send_whole(np.ones(len(problems), bool), NOT_PASSED)
        unread = problems != ""
        reviews.send_whole(unread, problems[unread, None])
        return reviews

    def _decision(self, accepted: np.ndarray) -> np.ndarray:
        required = [task in self.acceptance.required for task in self.tasks]
        coded = [task != REPORTABLE or len(self.tasks) == 1 for task in self.tasks]
        whole = accepted[:, required].all(axis=1)
        some = accepted[:, coded].any(axis=1)
        return np.select([whole, some], ["auto", "partial"], "review")

    def code(self, reports: Reports, explain: bool = False) -> pd.DataFrame:
        """A row of predictions for each report, under a table's own index.

        `reports` is a string, a list of strings, or a table with `text` and, if you like, `report_id`. A report with
        something in the column `problem` goes to review for that reason. Any of `registry`, `facility`,
        `patient_id`, `tumor_id` and `date` are passed on, and `year` or `date` decides the era of a grade. A model
        that knows its labs takes the lab from `facility`. `explain` adds the three likeliest codes of each task, and
        the phrases that drove them.
        """
        request = Request.of(reports)
        heads, rows = zip(*self.by_heads(request.labs), strict=True)
        if len(heads) == 1:
            return self._code(heads[0], request, explain)
        parts = [self._code(own, request.take(part), explain) for own, part in zip(heads, rows, strict=True)]
        return pd.concat(parts).iloc[np.argsort(np.concatenate(rows))].set_axis(request.index)

    def _code(self, heads: Heads, request: Request, explain: bool) -> pd.DataFrame:
        batches = self._batches(heads, request.texts, request.labs, explain)
        proposals = Proposals.join([batch.proposals for batch in batches])
        empty = np.concatenate([batch.empty for batch in batches])
        reviews = self._reviews(heads, proposals, request)
        accepted = ~reviews.sent
        columns = {"report_id": request.ids}
        for index, task in enumerate(self.tasks):
            columns[task] = np.where(empty, "", proposals.codes[:, index])
            columns[f"{task}_confidence"] = np.where(empty, 0, proposals.confidence[:, index].round(6))
            columns[f"{task}_accepted"] = accepted[:, index]
        columns["decision"] = self._decision(accepted)
        columns["reason"] = reviews.sentences()
        columns["model_digest"] = np.full(len(empty), self.digest, object)
        fingerprints = np.concatenate([batch.fingerprints for batch in batches])
        columns["audit"] = audit_draws(fingerprints, empty) < self.description.audit_share
        if explain:
            columns |= dict(pd.concat([batch.explanations for batch in batches], ignore_index=True).items())
        columns |= {name: pd.array(values, "str") for name, values in request.identity.items()}
        predictions = pd.DataFrame(columns)
        predictions.index = request.index
        return predictions
