"""MLflow runs, by explicit id, so that they work alike in a worker."""

import json
import math
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import mlflow
import pandas as pd
from mlflow import MlflowClient
from mlflow.entities import Dataset, DatasetInput, InputTag, Metric, Param, RunTag
from mlflow.entities import Run as StoredRun

from ml_project import __version__
from ml_project.models.weights import Weights, save_weights
from ml_project.storage.digests import file_digest
from pipelines.tracking.results import StoredWeights

# Within MLflow's limits, in characters.
_LONGEST_PARAM = 6000
_LONGEST_TAG = 5000
_LONGEST_DATASET_DIGEST = 32


def _spelled(value: Any) -> str:
    if isinstance(value, list | tuple) and value and all(isinstance(item, str | int) for item in value):
        return ", ".join(map(str, value))
    return value if isinstance(value, str) else json.dumps(value)


def _params(settings: Mapping[str, Any], prefix: str) -> Iterator[Param]:
    """One for each setting, under a dotted name."""
    for key, value in settings.items():
        if isinstance(value, Mapping) and value and all(str(name).isidentifier() for name in value):
            yield from _params(value, f"{prefix}{key}.")
        else:
            yield Param(f"{prefix}{key}", _spelled(value)[:_LONGEST_PARAM])


@dataclass(frozen=True)
class Run:
    """A small record that may be sent to a worker."""

    uri: str
    experiment_id: str
    id: str

    def use_its_store(self) -> None:
        """Artifacts are found through MLflow's global setting."""
        if mlflow.get_tracking_uri() != self.uri:
            mlflow.set_tracking_uri(self.uri)

    @property
    def client(self) -> MlflowClient:
        self.use_its_store()
        return MlflowClient(self.uri)

    def _log(self, **batch: Any) -> None:
        """Never in the background, whatever MLflow's settings say: the next step reads it at once."""
        self.client.log_batch(self.id, synchronous=True, **batch)

    def params(self, settings: Mapping[str, Any], prefix: str = "config.") -> None:
        """Under a prefix, since `mlflow run` has logged its own spelling of some names."""
        self._log(params=list(_params(settings, prefix)))

    def metrics(self, values: Mapping[str, float], step: int = 0) -> None:
        """A figure that is NaN is left out."""
        now = int(time.time() * 1000)
        metrics = [Metric(key, float(value), now, step) for key, value in values.items() if math.isfinite(value)]
        self._log(metrics=metrics)

    def tags(self, values: Mapping[str, object]) -> None:
        self._log(tags=[RunTag(key, str(value)[:_LONGEST_TAG]) for key, value in values.items()])

    def dataset(self, name: str, digest: str, location: str, context: str) -> None:
        kind = "s3" if location.startswith("s3://") else "local"
        dataset = Dataset(name, digest[:_LONGEST_DATASET_DIGEST], kind, json.dumps({"uri": location}))
        self.client.log_inputs(self.id, [DatasetInput(dataset, [InputTag("mlflow.data.context", context)])])

    def text(self, path: str, content: str) -> None:
        self.client.log_text(self.id, content, path)

    def table(self, path: str, table: pd.DataFrame) -> None:
        self.client.log_table(self.id, table.astype(object), path)  # MLflow warns about pandas' string columns.

    def artifact_uri(self, path: str) -> str:
        return f"{self.client.get_run(self.id).info.artifact_uri}/{path}"

    def weights(self, weights: Weights) -> StoredWeights:
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch, "weights.npz")
            save_weights(path, weights)
            self.client.log_artifact(self.id, str(path))
            return StoredWeights(run_id=self.id, uri=self.artifact_uri(path.name), digest=file_digest(path))

    def child(self, step: str, name: str, key: str | None = None) -> Run:
        """`key` is the `reuse_key` of its work."""
        tags = {"mlflow.parentRunId": self.id, "step": step, "pathcoder_version": __version__}
        if key:
            tags["key"] = key
        made = self.client.create_run(self.experiment_id, tags=tags, run_name=name)
        return Run(self.uri, self.experiment_id, made.info.run_id)

    def finished_with(self, key: str) -> list[StoredRun]:
        """Finished runs of this experiment that did the same work, oldest first."""
        query = f"tags.key = '{key}' and attributes.status = 'FINISHED'"
        return self.client.search_runs([self.experiment_id], query, max_results=20, order_by=["attributes.start_time"])

    def supersede(self, key: str) -> None:
        """A process that was killed left its attempt marked as running."""
        query = f"tags.key = '{key}' and attributes.status = 'RUNNING'"
        for run in self.client.search_runs([self.experiment_id], query):
            if run.info.run_id != self.id:
                self.client.set_terminated(run.info.run_id, "KILLED")

    @contextmanager
    def active(self) -> Iterator[Run]:
        """Only a run that got to its end is FINISHED, and only such a run is reused."""
        try:
            yield self
        except BaseException as error:
            with suppress(Exception):  # The store may be what failed.
                self.client.set_terminated(self.id, "KILLED" if isinstance(error, KeyboardInterrupt) else "FAILED")
            raise
        self.client.set_terminated(self.id)
