"""What each step makes. A result says where things are, and holds no report data."""

import tempfile
from pathlib import Path

import mlflow.artifacts
from mlflow import MlflowClient
from mlflow.exceptions import MlflowException

from ml_project.adaptation.choice import Choice
from ml_project.errors import InputError
from ml_project.models.weights import Weights, load_weights
from ml_project.settings import Settings
from ml_project.storage.digests import file_digest
from ml_project.storage.store import Stored, available
from registry.mlflow_calls import unless_missing
from registry.packages.loading import load


class Result(Settings):
    """The fields of a step's result are those of the lineage that it fills."""

    def is_intact(self) -> bool:
        """Whether all that it points to is still there, so that the work need not be done again."""
        raise NotImplementedError


class StoredWeights(Result):
    """Of one member or student."""

    run_id: str
    uri: str
    digest: str

    def load(self) -> Weights:
        with tempfile.TemporaryDirectory() as scratch:
            try:
                path = Path(mlflow.artifacts.download_artifacts(self.uri, dst_path=scratch))
            except MlflowException, OSError:
                if self._is_there():
                    raise
                raise InputError(
                    f"The weights of run {self.run_id} have been deleted. `pathcoder run` trains them again and "
                    "reuses the rest; so does going through the steps again from `train`."
                ) from None
            if file_digest(path) != self.digest:
                raise InputError(f"The weights of run {self.run_id} have changed. Delete that run and run again.")
            return load_weights(path)

    def _is_there(self) -> bool:
        folder, _, name = self.uri.rpartition("/")
        return any(file.path.endswith(name) for file in mlflow.artifacts.list_artifacts(folder))

    def is_intact(self) -> bool:
        """A deleted run keeps its files until `mlflow gc`, which may come at any time."""
        run = unless_missing(MlflowClient().get_run, self.run_id)
        return run is not None and run.info.lifecycle_stage == "active" and self._is_there()


class Package(Settings):
    source: str
    package_digest: str
    model_digest: str


class PrepareResult(Result):
    training: Stored
    holdout: Stored

    def is_intact(self) -> bool:
        return available(self.training) and available(self.holdout)


class TrainResult(Result):
    members: dict[int, StoredWeights]

    def is_intact(self) -> bool:
        return all(member.is_intact() for member in self.members.values())


class AggregateResult(Result):
    soft_labels: Stored

    def is_intact(self) -> bool:
        return available(self.soft_labels)


class DistillResult(Result):
    students: dict[int, StoredWeights]

    def is_intact(self) -> bool:
        return all(student.is_intact() for student in self.students.values())


class Calibration(Settings):
    """What people need to know of how the thresholds were set."""

    folds_by: str = ""
    labs: int | None = None
    """How many labs the bound rests on, if its claim is about other labs."""
    shortfalls: dict[str, str] = {}
    """Why each task that accepts nothing does so."""
    choices: dict[str, Choice] = {}
    """For an adapted or recalibrated model, the evidence that each task rests on."""


class CalibrateResult(Result):
    package: Package
    calibration: Calibration = Calibration()

    def is_intact(self) -> bool:
        try:
            load(self.package.source, self.package.package_digest)
        except InputError, MlflowException:
            return False
        return True


class EvaluateResult(Result):
    predictions: Stored

    def is_intact(self) -> bool:
        return available(self.predictions)


class LabelAuditResult(Result):
    doubted_labels: Stored

    def is_intact(self) -> bool:
        return available(self.doubted_labels)
