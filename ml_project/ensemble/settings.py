"""Settings of the teacher and of its distillation."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveFloat, PositiveInt

from ml_project.models.architectures import ARCHITECTURES, MTCNN
from ml_project.models.settings import NetworkSettings
from ml_project.selection.settings import CalibrationSettings
from ml_project.settings import Settings

COMBO = "combo"


def _known_architecture(name: str) -> str:
    names = [*(architecture.name for architecture in ARCHITECTURES), COMBO]
    if name not in names:
        raise ValueError(f"choose one of {', '.join(names)}")
    return name


class EnsembleSettings(Settings):
    members: Annotated[int, Field(ge=1, le=1_000_000)] | None = None
    """Members in all. By default 8, or the fewest that cover every fold, group and architecture."""
    architecture: Annotated[str, AfterValidator(_known_architecture)] = MTCNN.name
    """The members' network: `cnn`, `hcan`, or `combo`, which alternates the two."""
    embeddings: Literal["random", "co-occurrence", "mixed"] = "mixed"
    """How members' word vectors start; `mixed` alternates. Students use co-occurrence unless this is `random`."""
    sampling: Literal["all", "bootstrap"] = "all"
    """Members see all training patients and differ by seed, or each draws patients with replacement."""
    partition: Literal["none", "a", "b"] = "none"
    """Train members on groups of sites: with an "other" class (`a`), or behind a preclassifier (`b`)."""
    groups: Annotated[int, Field(ge=2, le=100)] = 20
    """The most groups of sites."""
    other_reports: PositiveInt = 10_000
    """Reports in model A's "other" class; never more than an average group holds."""
    aggregation: Literal["mean", "vote"] = "mean"
    """Combine members by mean probability, or by their share of votes."""


class DistillationSettings(Settings):
    top_classes: Annotated[int, Field(ge=1, le=1000)] = 16
    """Classes stored for each task of a soft label; the rest share what is left evenly."""
    temperature: PositiveFloat = 1
    """Soft labels are raised to one over this power."""
    hard_label_weight: Annotated[float, Field(ge=0, le=1)] = 0
    """Share of the student's target that is the registrar's own label."""
    mask_missing: bool = True
    """Teach nothing of a task where a labelled report lacks that label. Unlabelled reports teach every task."""
    epochs: PositiveInt | None = None
    """The student's passes over the data; by default the members'."""


class LearningSettings(NetworkSettings):
    """Everything that decides the student, given prepared data."""

    seed: Annotated[NonNegativeInt, Field(lt=2**32)] = 0
    """Seeds every member and student."""
    ensemble: EnsembleSettings = EnsembleSettings()
    """The teacher."""
    distillation: DistillationSettings = DistillationSettings()
    """How the student learns from it."""
    calibration: CalibrationSettings = CalibrationSettings()
    """How the student learns when to abstain."""

    @property
    def student_epochs(self) -> int:
        return self.distillation.epochs or self.training.epochs
