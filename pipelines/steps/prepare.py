"""Reads the reports, sets the hold-out aside, and turns the rest into tokens and folds."""

from collections.abc import Iterator
from contextlib import contextmanager

import pandas as pd

from ml_project.casebook.database.connection import open_casebook
from ml_project.casebook.registrars.labelled import labelled_reports
from ml_project.data.corpus import Corpus
from ml_project.data.preparation import Preparation
from ml_project.data.prepared import Prepared
from ml_project.data.splits import CLAIMS, ids_at_several_registries
from ml_project.errors import InputError
from ml_project.reading.linking.training_table import training_reports
from ml_project.reading.log import ReadLog
from ml_project.selection.decisions import Acceptance
from ml_project.selection.screen import states_no_cancer
from ml_project.storage.addresses import CASEBOOK
from ml_project.storage.store import DataStore
from ml_project.tasks.validation_list import read_validation_list
from pipelines.config.settings import Config
from pipelines.execution.scope import Scope
from pipelines.execution.step import step
from pipelines.progress import Progress, say
from pipelines.tracking.lineage import Lineage, folder_of
from pipelines.tracking.results import PrepareResult
from pipelines.tracking.runs import Run


@contextmanager
def read_corpus(config: Config, tasks: list[str] | None = None) -> Iterator[tuple[Corpus, ReadLog]]:
    data = config.data
    log = ReadLog()
    tasks = tasks or config.candidate_tasks
    if not data.sources:
        raise InputError("No reports were given. Pass --data FILE (-P data=FILE), or list data.sources in the config.")
    progress = Progress("reading")

    def batches() -> Iterator[pd.DataFrame]:
        files = [source for source in data.sources if source != CASEBOOK]
        for batch in training_reports(files, data.labels, data.read, log, tasks, states_no_cancer):
            progress(f"{log.counts().get('records', 0):,} records")
            yield batch
        if CASEBOOK in data.sources:
            with open_casebook("read") as casebook:
                yield from labelled_reports(casebook, tasks, log)

    with DataStore(data.store).scratch() as scratch:
        with progress:
            corpus = Corpus(batches(), tasks, scratch)
        for line in log.lines():
            say(f"read: {line}")
        yield corpus, log


def _say_what_the_split_means(config: Config, corpus: Corpus, data: Prepared) -> None:
    if config.data.patient_ids == "per-registry" and (recurring := ids_at_several_registries(corpus.index)):
        say(
            f"{recurring:,} patient ids recur at another registry, and are taken for other patients there. "
            "If the registries share one series of ids, set `data.patient_ids: global`."
        )
    if data.folds_by != "registry":
        say(CLAIMS[data.folds_by])


def prepare_corpus(scope: Scope, config: Config, corpus: Corpus, log: ReadLog) -> Lineage:
    validation_list = read_validation_list(config.data.validation_list) if config.data.validation_list else None
    config.calibration.users_terms()  # So that a mistake in them is found before the training.

    def work(run: Run) -> PrepareResult:
        progress = Progress("prepare")
        store = DataStore(config.data.store)
        preparation = Preparation(corpus, config.holdout, config.data, config.text)
        training = store.put(
            lambda folder: preparation.write_training(folder, config.cnn.embedding_size, validation_list)
        )
        holdout = store.put(preparation.write_holdout)
        data = Prepared(folder_of(training))
        classes = {f"classes/{task}": len(codes) for task, codes in data.classes.codes.items()}
        counts = {f"read/{name}": count for name, count in log.counts().items()} | preparation.counts
        run.metrics(counts | classes | {"vocabulary": len(data.vocabulary), "folds": data.fold_count})
        run.tags({"folds_by": data.folds_by})
        run.dataset("holdout", holdout.digest, holdout.location, "testing")
        progress.done(
            ", ".join(f"{name.replace('_', ' ')} {count:,}" for name, count in preparation.counts.items() if count)
        )
        _say_what_the_split_means(config, corpus, data)
        return PrepareResult(training=training, holdout=holdout)

    start = Lineage(config=config, dataset=corpus.digest)
    lineage = step(scope, "prepare", start, PrepareResult, work, validation_list)
    advisory, required = config.roles(Prepared(folder_of(lineage.training)).classes.tasks)
    if warning := Acceptance(advisory=advisory, required=required).never_auto():
        say(warning)
    return lineage


def prepare(scope: Scope, config: Config) -> Lineage:
    if config.holdout == "all":
        raise InputError("holdout=all runs the whole pipeline for each registry. Use `pathcoder run`, or name one.")
    with read_corpus(config) as (corpus, log):
        return prepare_corpus(scope, config, corpus, log)
