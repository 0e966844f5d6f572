"""What a step hands to the next: its config, and where everything made so far is. It holds no report data."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ml_project.data.prepared import Prepared
from ml_project.ensemble.members import Member, Plan
from ml_project.errors import InputError
from ml_project.models.weights import Weights
from ml_project.settings import Settings
from ml_project.storage.store import Stored, fetch
from pipelines.config.settings import Config
from pipelines.tracking.results import Calibration, Package, Result, StoredWeights

STEPS = ("prepare", "train", "aggregate", "distill", "calibrate", "evaluate", "promote")

# The settings that each step's result depends on, beside the steps before it. True takes a whole section.
_DEPENDS_ON: dict[str, Any] = {
    "prepare": {
        "holdout": True,
        "text": True,
        "cnn": {"embedding_size"},
        "data": {"tasks", "patient_ids", "folds", "folds_across_labs", "validation_list", "store"},
    },
    "train": {
        **dict.fromkeys(("seed", "cnn", "hcan", "training"), True),
        "ensemble": {"members", "architecture", "embeddings", "sampling", "partition", "groups", "other_reports"},
        "calibration": {"scores"},
    },
    "aggregate": {"ensemble": {"aggregation"}, "distillation": {"top_classes"}},
    "distill": {"distillation": True},
    "calibrate": {"calibration": True, "advisory": True},
}


def settings_of(step: str, config: Config) -> dict[str, Any]:
    return config.model_dump(mode="json", include=_DEPENDS_ON.get(step, set()))


class Lineage(Settings):
    config: Config
    runs: dict[str, str] = {}
    """The run that did each step so far, in order."""
    dataset: str = ""
    training: Stored | None = None
    holdout: Stored | None = None
    members: dict[int, StoredWeights] = {}
    soft_labels: Stored | None = None
    students: dict[int, StoredWeights] = {}
    """By the fold that each left out; the final one is under NO_FOLD."""
    recalibration: Sequence[Stored] = ()
    """For an adapted or recalibrated model, all the data that it has learned from; `training` is the local part."""
    package: Package | None = None
    calibration: Calibration = Calibration()
    predictions: Stored | None = None
    doubted_labels: Stored | None = None
    rotations: Sequence[str] = ()
    """With `holdout: all`, the evaluate run of each registry."""

    def after(self, step: str, run_id: str, result: Result) -> Lineage:
        """Rotations vouch only for the student that came with them, so a step that is done again drops them."""
        return self.model_copy(update={**dict(result), "runs": {**self.runs, step: run_id}, "rotations": ()})

    def tags(self) -> dict[str, str]:
        """What a run shows of where its inputs came from."""
        return {"dataset_digest": self.dataset, **{f"from.{step}": run_id for step, run_id in self.runs.items()}}

    def plan(self) -> Plan:
        return Plan(Prepared(folder_of(self.training)), self.config)

    def weights_of(self, member: Member) -> Weights:
        return self.members[member.index].load()

    def with_config(self, config: Config) -> Lineage:
        """Refuses a change that would have altered a step that is already done."""
        if self.recalibration and config.model_name != self.config.model_name:
            raise InputError(f"Thresholds set for one registry are promoted only as '{self.config.model_name}'.")
        for step in self.runs:
            if settings_of(step, config) != settings_of(step, self.config) or config.recipe != self.config.recipe:
                raise InputError(f"These settings change the step `{step}`, which is done. Start again from `{step}`.")
        return self.model_copy(update={"config": config})


def folder_of(stored: Stored | None) -> Path:
    assert stored is not None, "an earlier step stores this"
    return fetch(stored)
