"""What a student must show to be promoted. It is kept with the registered model, not in a run's config."""

from typing import Annotated

from pydantic import Field, PositiveInt

from ml_project.selection.settings import Accuracy
from ml_project.settings import Settings
from ml_project.statistics.metrics import WHOLE_REPORT

Floor = Annotated[float, Field(gt=0, le=1)]


class Policy(Settings):
    accuracy: Accuracy = 0.97
    """The least accuracy among accepted reports."""
    accuracy_lower: Accuracy = 0.95
    """The least one-sided 95% lower bound on it, counting a patient once."""
    retention: Floor = 0.10
    """The least share of a task's labelled reports that is accepted."""
    retention_by_task: dict[str, Floor] = {}
    """Floors for single tasks, or for `whole_report`, in place of `retention`."""
    whole_report_accuracy: Accuracy | None = None
    """If set, reports coded in full are gated too, on all required fields being right together."""
    margin: Annotated[float, Field(ge=0, lt=1)] = 0.02
    """How much less than the production model, or an earlier version, a student may keep."""
    compare_from_version: PositiveInt = 1
    """Versions before this one are no longer compared with."""
    require_rotations: bool = False
    """Whether a student must be judged with each registry held out in turn."""

    def floor(self, name: str) -> float:
        return self.retention_by_task.get(name, self.retention)

    def target(self, name: str) -> float:
        if name == WHOLE_REPORT and self.whole_report_accuracy:
            return self.whole_report_accuracy
        return self.accuracy

    def least_bound(self, name: str) -> float:
        """The bound may lie as far below the whole-report target as below a task's."""
        return self.accuracy_lower + (self.target(name) - self.accuracy)
