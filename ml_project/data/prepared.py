"""Prepared training data, opened for reading."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from ml_project.data import text_file
from ml_project.data.corpus import INDEX_FILE
from ml_project.data.splits import FEWEST_GROUPS, draw_by_patient
from ml_project.errors import InputError
from ml_project.kernels.language.layout import SUMMARY
from ml_project.selection.screen import CANCER, NO_CANCER, NOT_PATHOLOGY
from ml_project.selection.text_facts import TextFacts
from ml_project.storage import format_versions
from ml_project.tasks.catalogue import site_task
from ml_project.tasks.classes import MISSING, Classes
from ml_project.tasks.terms import Term
from ml_project.text.tokeniser import plain
from ml_project.text.tokens import FIRST_WORD, Tokens

_DRAWS = 10_007
"""A prime. A fingerprint's remainder by it serves as a uniform draw."""
# How format 1 numbered the screen's two verdicts among a report's problems.
_FORMAT_1_NOT_PATHOLOGY = 4
_FORMAT_1_NO_CANCER = 5


def fingerprints_in(folder: Path) -> np.ndarray:
    """Of each text in stored training or held-out data. Format 1 kept those of training data in a file of their own."""
    if (folder / "identities.npy").exists():
        return np.asarray(np.load(folder / "identities.npy")[:, 0])
    return np.asarray(pd.read_parquet(folder / INDEX_FILE, columns=["fingerprint"]).fingerprint)


def open_tokens(folder: Path) -> Tokens:
    return Tokens(np.asarray(np.memmap(folder / "ids.int32", np.int32, "r")), np.load(folder / "offsets.npy"))


class Prepared:
    """Arrays with a row for each training report. `facility` counts from 1, with 0 for unknown."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        about = format_versions.read(
            "prepared data", folder / "prepared.json", {1: lambda about: about | {"has_text": False}}
        )
        self.classes = Classes(about["classes"])
        self.vocabulary: list[str] = about["vocabulary"]
        self.max_tokens: int = about["max_tokens"]
        self.folds_by: str = about["folds_by"]
        self.registries: list[str] = about["registries"]
        self.validation_list: list | None = about["validation_list"]
        self.vocabulary_size = FIRST_WORD + len(self.vocabulary)
        self.tokens = open_tokens(folder)
        self.labels = self.array("labels")
        self.patient = self.array("patient")
        self.facility = self.array("facility")
        self.fold = self.array("fold")
        self._has_text: bool = about["has_text"]
        self.labelled = (self.labels != MISSING).any(axis=1)
        self.fold_count = int(self.fold.max()) + 1

    def array(self, name: str) -> np.ndarray:
        return np.asarray(np.load(self.folder / f"{name}.npy", mmap_mode="r"))

    def text_facts(self, rows: np.ndarray, terms: tuple[Term, ...] = ()) -> Iterator[tuple[np.ndarray, TextFacts]]:
        """Some of the rows at a time, with what the checks need to know of their texts. `rows` is in rising order."""
        if not self._has_text:
            yield rows, self._text_facts_of_format_1(rows)
            return
        for part, texts in text_file.read_rows(self.folder, rows):
            yield part, TextFacts.of(plain(texts), self.tokens.take(part), terms)

    def _text_facts_of_format_1(self, rows: np.ndarray) -> TextFacts:
        """It kept no text, but a number for each report's problem. Two of those are verdicts of the screen."""
        problem = self.array("problem")[rows]
        tokens = self.tokens.take(rows)
        summaries = np.zeros(len(rows), SUMMARY)
        screened_out = [problem == _FORMAT_1_NOT_PATHOLOGY, problem == _FORMAT_1_NO_CANCER]
        summaries["verdict"] = np.select(screened_out, [NOT_PATHOLOGY, NO_CANCER], CANCER)
        return TextFacts(tokens.lengths, tokens.unknown_counts(), summaries, mentions=None)

    def index(self, *columns: str) -> pd.DataFrame:
        """Whose each report is, and from where and when: these columns, or else all."""
        return pd.read_parquet(self.folder / INDEX_FILE, columns=list(columns) or None)

    def labs(self) -> np.ndarray:
        """A number for each report's lab. Where the data does not tell labs apart, the registry stands in."""
        registry = pd.factorize(self.index("registry").registry)[0]
        facilities = int(self.facility.max())
        known = (self.facility > 0) & (facilities >= FEWEST_GROUPS)
        return np.where(known, self.facility, facilities + 1 + registry)

    def validation(self, share: float) -> np.ndarray:
        """A mask of about this share of the patients, the same for every seed and member."""
        return draw_by_patient(self.patient, seed=0) < share

    def lasting_share(self, share: float) -> np.ndarray:
        """A mask of about this share of the patients. It goes by their texts, so it is the same in other data too."""
        first = pd.Series(fingerprints_in(self.folder)).groupby(self.patient).transform("first").to_numpy()
        return np.asarray(first % np.uint64(_DRAWS) < share * _DRAWS)

    def sites(self) -> np.ndarray:
        """Each report's site, numbered in the order of the codes, from the site task or else the subsite."""
        if not (task := site_task(self.classes.tasks)):
            raise InputError("Partitioning groups reports by site, so site or subsite must be among the tasks.")
        numbers, _ = pd.factorize(pd.Series(self.classes.codes[task]).str[:3], sort=True)
        return np.append(numbers, MISSING)[self.labels[:, self.classes.tasks.index(task)]]
