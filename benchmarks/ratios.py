"""One ratio at a time, each from one run: `python -m benchmarks.ratios FIGURE... [--data FILE] [--folder DIR]`.

Without `--data` the reports are synthetic, with the papers' classes and 200,000 words. Unless `--model` is given,
the networks are untrained, and do the same work. With `--folder` the inputs are kept, and `inputs` only makes them.
"""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import chdir
from functools import cached_property
from pathlib import Path
from unittest import mock

import numpy as np
import pandas as pd

import pipelines  # noqa: F401 (sets the libraries' environment before they load)
from benchmarks.baselines import plain_keras
from benchmarks.doors import MANY, many, timed, use_stores_in
from benchmarks.input_formats import write_reports
from benchmarks.networks import coder_of, median_rate
from benchmarks.scale import write_synthetic
from ml_project.coder.package import certify, open_package
from ml_project.ensemble.members import Member
from ml_project.models.multitask import MultiTask
from ml_project.models.training.loop import trainer_for
from ml_project.text.tokens import in_parts
from pipelines.config.settings import build
from pipelines.execution.scope import command_scope
from pipelines.steps.aggregate import aggregate
from pipelines.steps.prepare import prepare
from pipelines.tracking.lineage import Lineage
from registry.packages.packaging import package

_KERAS_LENGTH, _KERAS_BATCH = 1500, 128


class Bench:
    """The inputs, which lie in the working folder and are made when they are first needed."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self.formats = arguments.formats
        self._arguments = arguments
        self._data = arguments.data or Path("synthetic.parquet").resolve()
        if not arguments.data and not self._data.exists():
            write_synthetic(self._data, arguments.reports)
        if not Path("prepared.json").exists():
            config = build({"holdout": "R5" if arguments.data else "R4", "data": {"sources": [str(self._data)]}})
            with command_scope("prepare", "benchmark", config) as scope:
                Path("prepared.json").write_text(prepare(scope, config).model_dump_json())
        self.prepared = Lineage.model_validate_json(Path("prepared.json").read_text())
        self.plan = self.prepared.plan()

    def untrained(self, member: Member) -> MultiTask:
        data = self.plan.data
        return MultiTask("cnn", data.vocabulary_size, data.classes.sizes, self.plan.settings, member.seed)

    @cached_property
    def model(self) -> Path:
        folder = self._arguments.model or Path("model")
        if not folder.exists():
            certify(folder, package(coder_of(self.plan, self.untrained(self.plan.members[0]).named_weights()), folder))
        return folder

    @cached_property
    def reports(self) -> pd.DataFrame:
        return pd.read_parquet(self._data)

    def source(self, name: str) -> Path:
        if not Path(f"reports.{name}").exists():
            write_reports(self.reports if len(self.reports) == MANY else many(self.reports), name, Path())
        return Path(f"reports.{name}")

    def batches(self, count: int) -> list[np.ndarray]:
        return list(in_parts(np.random.default_rng(0).permutation(len(self.plan.data.tokens)), _KERAS_BATCH))[:count]

    def keras_rate(self, training: bool) -> float:
        """Of the papers' padded model, with the same vocabulary and classes: the median of three batches."""
        data = self.plan.data
        train, forward = plain_keras(data.vocabulary_size, data.classes.sizes, _KERAS_LENGTH)

        def step(rows: np.ndarray) -> None:
            padded = np.ascontiguousarray(data.tokens.take(rows).padded(data.max_tokens)[:, :_KERAS_LENGTH])
            if training:
                train(padded, list(np.maximum(data.labels[rows], 0).T))
            else:
                forward(padded)

        return median_rate(step, self.batches(4))

    def predict(self, name: str, *options: str) -> tuple[float, float]:
        """Seconds and peak GiB of the whole process. A first call, on one report, compiles the kernels."""
        command = (sys.executable, "-m", "pipelines", "predict", "--model", self.model, "--out", "codes.parquet")
        Path("one.txt").write_text("Lung, left upper lobe: adenocarcinoma \N{EN DASH} grade 2.", "utf-8")
        timed(*command, "one.txt", *options)
        return timed(*command, self.source(name), *options)[:2]


def _inputs(bench: Bench) -> Iterator[str]:
    yield f"Made {', '.join(map(str, [bench.model, *map(bench.source, bench.formats)]))}"


def _predict(bench: Bench) -> Iterator[str]:
    keras = bench.keras_rate(training=False)
    yield f"Plain Keras, bare forward pass: {keras:.1f} reports a second"
    for name in bench.formats:
        seconds, peak = bench.predict(name)
        yield f"predict, {MANY:,} reports in {name}: {seconds:.1f} s, {peak:.2f} GiB, {MANY / seconds / keras:.0f}x"


def _warm(bench: Bench) -> Iterator[str]:
    keras = bench.keras_rate(training=False)
    coder = open_package(bench.model)
    reports = bench.reports[["text"]]
    rate = median_rate(lambda _: coder.code(reports), [np.arange(len(reports))] * 6)
    yield f"Raw text to codes, warm: {rate:,.0f} reports a second against {keras:.1f}, {rate / keras:.0f}x"


def _explain(bench: Bench) -> Iterator[str]:
    without, _ = bench.predict(bench.formats[0])
    seconds, peak = bench.predict(bench.formats[0], "--explain")
    yield f"predict --explain: {seconds:.1f} s, {peak:.2f} GiB, {seconds / without:.2f} times {without:.1f} s without"


def _training(bench: Bench) -> Iterator[str]:
    data = bench.plan.data
    keras = bench.keras_rate(training=True)
    trainer = trainer_for(bench.untrained(bench.plan.members[0]), "kernels", np.random.default_rng(0))

    def step(rows: np.ndarray) -> None:
        trainer.train(data.tokens.take(rows), data.classes.one_hot(data.labels[rows]), 1e-3)

    rate = median_rate(step, bench.batches(40))
    yield f"Training steps: {rate:,.0f} reports a second against {keras:.1f}, {rate / keras:.0f}x"


def _aggregate(bench: Bench) -> Iterator[str]:
    """The workers are timed on their second ensemble: in a run they have started, and trained the members."""
    with command_scope("train", "benchmark", bench.prepared.config) as scope:
        weights = {
            member.index: scope.run.child("member", "untrained").weights(bench.untrained(member).named_weights())
            for member in bench.plan.members
        }
    seconds = {}
    digests = set()
    for workers in (1, 2):
        config = build({"execution": {"cluster": "local", "workers": workers}}, bench.prepared.config)
        with command_scope("main", "benchmark", config) as scope, mock.patch.dict(os.environ, NUMBA_NUM_THREADS="1"):
            for attempt in ("first", "second"):
                runs = {"train": f"{scope.run.id} {attempt}"}  # So that nothing is reused.
                started = time.perf_counter()
                done = aggregate(scope, bench.prepared.model_copy(update={"members": weights, "runs": runs}))
                seconds[workers] = time.perf_counter() - started
                digests.add(done.soft_labels)
    yield (
        f"aggregate, {len(weights)} members: {seconds[1]:.1f} s on one one-core worker and {seconds[2]:.1f} s on two, "
        f"{seconds[1] / seconds[2]:.2f} times as fast, with {'the same' if len(digests) == 1 else 'OTHER'} soft labels"
    )


_FIGURES: dict[str, Callable[[Bench], Iterator[str]]] = {
    "inputs": _inputs,
    "predict": _predict,
    "warm": _warm,
    "explain": _explain,
    "training": _training,
    "aggregate": _aggregate,
}


def _absolute(path: str) -> Path:
    return Path(path).resolve()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figures", nargs="+", choices=_FIGURES)
    parser.add_argument("--data", type=_absolute, help="the real corpus")
    parser.add_argument("--reports", type=int, default=MANY, help="how many synthetic reports")
    parser.add_argument("--model", type=_absolute, help="the folder of a model that was trained on the same data")
    parser.add_argument("--formats", nargs="+", default=["parquet"], help="input formats for predict")
    parser.add_argument("--folder", type=_absolute)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.folder or Path(scratch)
        folder.mkdir(exist_ok=True)
        use_stores_in(folder)
        with chdir(folder):
            bench = Bench(arguments)
            print(f"{len(bench.plan.data.vocabulary):,} words and {bench.plan.data.classes.total:,} classes")
            for figure in arguments.figures:
                for line in _FIGURES[figure](bench):
                    print(line, flush=True)


if __name__ == "__main__":
    main()
