"""What each step makes. A result says where things are, and holds no report data."""

import tempfile
from pathlib import Path

import mlflow.artifacts
from mlflow.exceptions import MlflowException

from ml_project.errors import InputError
from ml_project.models.weights import Weights, load_weights
from ml_project.settings import Settings
from ml_project.storage.digests import file_digest
from ml_project.storage.store import Stored, available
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
            path = Path(mlflow.artifacts.download_artifacts(self.uri, dst_path=scratch))
            if file_digest(path) != self.digest:
                raise InputError(f"The weights of run {self.run_id} have changed. Delete that run and run again.")
            return load_weights(path)

    def is_intact(self) -> bool:
        folder, _, name = self.uri.rpartition("/")
        return any(file.path.endswith(name) for file in mlflow.artifacts.list_artifacts(folder))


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


class CalibrateResult(Result):
    package: Package

    def is_intact(self) -> bool:
        try:
            load(self.package.source, self.package.package_digest)
        except (InputError, MlflowException):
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
