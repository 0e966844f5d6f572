"""Settings of calibration and of the coder's decisions."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from ml_project.settings import Settings
from ml_project.tasks.terms import Term, read_terms

Accuracy = Annotated[float, Field(gt=0, lt=1)]


class CalibrationSettings(Settings):
    scores: Literal["folds", "validation"] = "folds"
    """Set thresholds on folds, each scored by a student that never saw it, or on the validation split."""
    rule: Literal["bound", "grid"] = "bound"
    """Require a 95% lower bound on accuracy to reach the target, or only the observed accuracy."""
    target: Accuracy | None = None
    """The accuracy to aim for; by default the policy's. It does not move the gates."""
    whole_report_target: Accuracy | None = None
    """Also aim for this accuracy of all required fields together; by default the policy's, if it has one."""
    fold_sample: PositiveInt = 50_000
    """The most reports of a fold that are scored."""
    tuning_share: Annotated[float, Field(ge=0, lt=1)] = 0
    """Share of the training patients whose labels score `tune`'s trials, and so set no threshold. `tune` sets it."""
    tumors: bool = True
    """Also set thresholds for tumours, where enough of them have a `tumor_id` and several reports (see casebook.md)."""
    min_support: PositiveInt = 20
    """A task is accepted only at predicted sites with this many training labels for it."""
    terms: str | None = None
    """A CSV file of your own terms for the second reader (see reader.md). The model keeps a copy."""
    required: tuple[str, ...] | None = None
    """Tasks that must all be accepted for the decision `auto`. By default all but grade."""
    audit_share: Annotated[float, Field(ge=0, le=1)] = 0.02
    """Share of all reports that `predict` flags for blind audit."""

    def users_terms(self) -> tuple[Term, ...]:
        return tuple(read_terms(self.terms)) if self.terms else ()
