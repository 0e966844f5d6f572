"""The deployed student."""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from ml_project.kernels.threads import in_parallel
from ml_project.models.mtcnn.explanations import explain
from ml_project.models.mtcnn.network import Network
from ml_project.models.weights import load_weights, save_weights
from ml_project.selection.decisions import Acceptance, decide
from ml_project.selection.proposals import Proposals, Proposer
from ml_project.selection.reasons import Reason, describe, text_problems
from ml_project.selection.rules import Rules
from ml_project.settings import Settings
from ml_project.storage import format_versions
from ml_project.tasks.catalogue import REPORTABLE
from ml_project.tasks.classes import Classes
from ml_project.text.tokeniser import Tokeniser, Words, as_arrow, plain
from ml_project.text.tokens import Tokens


class Description(Settings):
    """All of a coder but its weights."""

    vocabulary: list[str]
    max_tokens: int
    classes: dict[str, list[str]]
    rules: Rules
    acceptance: Acceptance
    audit_share: float


class Coder:
    """Raw text in, codes out. Unless `passed`, it proposes codes and accepts none."""

    def __init__(self, description: Description, weights: Sequence[np.ndarray], passed: bool = False) -> None:
        self.description, self.passed = description, passed
        self.classes, self.acceptance = Classes(description.classes), description.acceptance
        self.tasks = self.classes.tasks
        self.network = Network(weights)
        self.tokeniser = Tokeniser(description.vocabulary, description.max_tokens)
        self._propose = Proposer(self.classes, description.rules)

    @classmethod
    def load(cls, folder: Path, passed: bool = False) -> "Coder":
        description = Description(**format_versions.read("model", folder / "coder.json"))
        return cls(description, load_weights(folder / "weights.npz"), passed)

    def save(self, folder: Path) -> None:
        format_versions.write("model", folder / "coder.json", self.description.model_dump())
        save_weights(folder / "weights.npz", self.network.weights)

    def with_acceptance(self, acceptance: Acceptance) -> "Coder":
        return Coder(self.description.model_copy(update={"acceptance": acceptance}), self.network.weights)

    @cached_property
    def digest(self) -> str:
        """Of everything that decides a code. The same training gives the same digest."""
        digest = hashlib.sha256(self.description.model_dump_json().encode())
        for weight in self.network.weights:
            digest.update(np.ascontiguousarray(weight).data)
        return digest.hexdigest()

    def _read(self, texts: pa.Array) -> tuple[Tokens, np.ndarray, np.ndarray]:
        words = Words.of(plain(texts), self.tokeniser.max_tokens)
        tokens = self.tokeniser.encode(words)
        return tokens, text_problems(texts, tokens), words.fingerprints()

    def _batch(self, texts: pa.Array, explained: bool) -> tuple[Proposals, np.ndarray, pd.DataFrame | None]:
        tokens, problems, fingerprints = zip(*in_parallel(self._read, texts), strict=True)
        features, winners = self.network.features(Tokens.join(tokens))
        probabilities = self.classes.softmax(self.network.heads(features))
        proposals = self._propose(probabilities, np.concatenate(problems))
        helps = None
        if explained:
            heads = self._propose.confidences(probabilities)
            helps = explain(texts, heads, features, winners, self.network, self.classes, self.tokeniser.max_tokens)
        return proposals, np.concatenate(fingerprints), helps

    def _batches(self, texts: Sequence[str], explained: bool) -> tuple[Proposals, np.ndarray, tuple]:
        array, size = as_arrow(texts), self.network.batch_size
        batches = (array[start : start + size] for start in range(0, max(len(array), 1), size))
        proposals, fingerprints, helps = zip(*(self._batch(batch, explained) for batch in batches), strict=True)
        return Proposals.join(list(proposals)), np.concatenate(fingerprints), helps

    def propose(self, texts: Sequence[str]) -> Proposals:
        return self._batches(texts, False)[0]

    def code(self, reports: pd.DataFrame, explained: bool = False) -> pd.DataFrame:
        """A row of predictions for each report. Needs `report_id` and `text`; a `problem` sends a report to review."""
        proposals, fingerprints, helps = self._batches(reports["text"], explained)
        reasons = decide(proposals, self.acceptance)
        if not self.passed:
            reasons[:] = Reason.NOT_PASSED
        accepted, empty = reasons == Reason.NONE, proposals.blocked[:, 0] == Reason.EMPTY
        columns = {"report_id": reports["report_id"].to_numpy()}
        for index, task in enumerate(self.tasks):
            columns[task] = np.where(empty, "", proposals.codes[:, index])
            columns[f"{task}_confidence"] = np.where(empty, 0, proposals.confidence[:, index].round(6))
            columns[f"{task}_accepted"] = accepted[:, index]
        whole = accepted[:, np.isin(self.tasks, self.acceptance.required)].all(axis=1)
        coded = [task != REPORTABLE or len(self.tasks) == 1 for task in self.tasks]
        columns["decision"] = np.select([whole, accepted[:, coded].any(axis=1)], ["auto", "partial"], "review")
        columns["reason"] = describe(reasons, self.tasks)
        if "problem" in reports:
            columns["reason"] = np.where(reports["problem"] != "", reports["problem"], columns["reason"])
        columns["model_digest"] = np.full(len(reports), self.digest, object)
        # A hash of the words is blind to the model, and flags a report alike through every interface.
        columns["audit"] = ~empty & ((fingerprints >> np.uint64(11)) < self.description.audit_share * 2**53)
        predictions = pd.DataFrame(columns)
        return predictions.join(pd.concat(helps, ignore_index=True)) if explained else predictions
