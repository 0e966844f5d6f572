"""From a corpus and a hold-out to the two folders that the later steps read."""

from pathlib import Path

import numpy as np
import pandas as pd

from ml_project.data import holdout, splits, text_file
from ml_project.data.corpus import IDENTITY, INDEX_FILE, TRAIN_ONLY, Corpus
from ml_project.data.prepared import open_tokens
from ml_project.data.settings import DataSettings, TextSettings
from ml_project.data.witnesses import Witnesses
from ml_project.errors import InputError
from ml_project.storage import format_versions
from ml_project.tasks.catalogue import is_free_text
from ml_project.tasks.classes import MISSING, Classes, with_rare_pooled
from ml_project.text.embeddings import co_occurrence_vectors
from ml_project.text.tokeniser import Tokeniser, Words, plain
from ml_project.text.vocabulary import VocabularyBuilder

FEWEST_TRAINING = 100
FEWEST_HELD_OUT = 20
MOST_CLASSES = 10_000
_FEW_CLASSES = 50
"""A task with more classes than this needs two labels to a class on average, or its column is taken for an id."""


class Preparation:
    def __init__(self, corpus: Corpus, name: str, data: DataSettings, text: TextSettings) -> None:
        """`name` is the hold-out's, such as `R4` or `date:2017`."""
        self._corpus = corpus
        self._data = data
        self._text = text
        self._forward = splits.is_by_date(name) and not data.folds_across_labs
        self._patient = splits.patients(corpus.index, corpus.copies, data.patient_ids == "global")
        self._train, test, self.counts = splits.hold_out(corpus.index, self._patient, name)
        if (unfair := test & corpus.index[TRAIN_ONLY].to_numpy()).any():
            self.counts["left_out_not_blind_audit"] = int(unfair.sum())
            test = test & ~unfair
        patient = pd.factorize(self._patient[self._train])[0]
        self._witnesses = Witnesses.of(self._training_index(*IDENTITY), patient, text.min_patients)
        labels = self._training_index(*corpus.tasks)
        labels = self._with_rare_pooled(labels[self._tasks_in(labels)])
        self.classes = Classes({task: splits.names(labels, task) for task in labels})
        self._labels = self.classes.number(labels)
        self._test = test & (corpus.index[self.classes.tasks] != "").any(axis=1).to_numpy()
        self.counts |= self._sizes(name)
        self.counts["near_duplicates"] = self._near_duplicates()

    def _sizes(self, name: str) -> dict[str, int]:
        """The reports on each side. Too few are refused."""
        labelled = int((self._labels != MISSING).any(axis=1).sum())
        held_out = int(self._test.sum())
        if labelled < FEWEST_TRAINING or held_out < FEWEST_HELD_OUT:
            raise InputError(
                f"Too little data: {labelled} labelled training reports and {held_out} in the hold-out '{name}'. "
                f"At least {FEWEST_TRAINING} and {FEWEST_HELD_OUT} are needed to run, and thousands to pass the "
                "gates. Add reports, or choose another hold-out."
            )
        return {"training_reports": len(self._labels), "labelled_reports": labelled, "holdout_reports": held_out}

    def _training_index(self, *columns: str) -> pd.DataFrame:
        """A copy, which is large, so none is kept."""
        return self._corpus.index[list(columns)][self._train].reset_index(drop=True)

    def _tasks_in(self, labels: pd.DataFrame) -> list[str]:
        found = {task: splits.names(labels, task) for task in self._corpus.tasks}
        empty = [task for task, codes in found.items() if not codes]
        if not self._train.any():
            raise InputError("The hold-out leaves no training reports. Choose another, such as date:2017.")
        if len(empty) == len(found) or (empty and self._data.tasks):
            raise InputError(
                f"The training reports have no labels for {', '.join(empty)}. Add the label columns, map yours in "
                "`data.read.columns`, or name a source in `data.labels`. `pathcoder inspect` shows what was read."
            )
        for task, codes in found.items():
            if len(codes) > min(MOST_CLASSES, max(_FEW_CLASSES, (labels[task] != "").sum() // 2)):
                raise InputError(f"The task {task} has {len(codes):,} classes. It is an id or free text, not a code.")
        return [task for task, codes in found.items() if codes]

    def _with_rare_pooled(self, labels: pd.DataFrame) -> pd.DataFrame:
        """They stay labels, so that any other code proposed for their reports counts as wrong."""
        free = filter(is_free_text, labels.columns)
        return labels.assign(
            **{task: with_rare_pooled(labels[task], self._witnesses.common(labels[task])) for task in free}
        )

    def _near_duplicates(self) -> int:
        """Reports that are copies of an earlier one, though not word for word."""
        texts = pd.DataFrame({"copies": self._corpus.copies, "words": self._corpus.index.fingerprint})
        return int(texts.drop_duplicates().copies.duplicated().sum())

    def _vocabulary(self, facility: np.ndarray) -> list[str]:
        witnesses = self._witnesses
        builder = VocabularyBuilder(witnesses.least_weight, several_facilities=facility.max() > 1)
        start = 0
        for texts in self._corpus.texts(self._train):
            rows = slice(start, start + len(texts))
            words = Words.of(plain(texts), self._text.max_tokens)
            builder.add(words, witnesses.patient[rows], witnesses.weight[rows], facility[rows])
            start = rows.stop
        if not (vocabulary := builder.vocabulary(self._text.max_words)):
            raise InputError("No word recurs across patients and facilities. Check which column holds the text.")
        return vocabulary

    def write_holdout(self, folder: Path) -> None:
        holdout.write(self._corpus, self._test, self._patient, self.classes, folder)

    def _write_index(self, folder: Path) -> tuple[np.ndarray, str, list[str]]:
        """Whose each report is, and its fold. Returns the facilities' numbers, the kind of fold and the registries."""
        index = self._training_index(*IDENTITY, "fingerprint", TRAIN_ONLY)
        unused = [] if index[TRAIN_ONLY].any() else [TRAIN_ONLY]
        index.drop(columns=unused).to_parquet(folder / INDEX_FILE)
        index["labels"] = (self._labels != MISSING).sum(axis=1)
        fold, folds_by = splits.folds(index, self._witnesses.patient, self._data.folds, self._forward)
        np.save(folder / "fold.npy", fold)
        facility = pd.Index(splits.names(index, "facility")).get_indexer(index.facility) + 1
        return facility, folds_by, splits.names(index, "registry")

    def write_training(self, folder: Path, embedding_size: int, validation_list: list | None) -> None:
        facility, folds_by, registries = self._write_index(folder)
        tokeniser = Tokeniser(self._vocabulary(facility), self._text.max_tokens)
        lengths = [np.zeros(1, np.int64)]
        with (folder / "ids.int32").open("wb") as out:
            for texts in self._corpus.texts(self._train):
                tokens = tokeniser(texts)
                out.write(tokens.ids.data)
                lengths.append(tokens.lengths)
        text_file.write(folder, self._corpus.texts(self._train))
        arrays = {
            "offsets": np.concatenate(lengths).cumsum(),
            "labels": self._labels,
            "patient": self._witnesses.patient,
            "facility": facility,
        }
        for name, array in arrays.items():
            np.save(folder / f"{name}.npy", array)
        vectors = co_occurrence_vectors(
            open_tokens(folder), np.arange(len(facility)), tokeniser.size, embedding_size, seed=0
        )
        np.save(folder / "embeddings.npy", vectors)
        about = {
            "classes": self.classes.codes,
            "vocabulary": tokeniser.vocabulary,
            "max_tokens": tokeniser.max_tokens,
            "folds_by": folds_by,
            "has_text": True,
            "registries": registries,
            "validation_list": validation_list,
        }
        format_versions.write("prepared data", folder / "prepared.json", about)
