"""One person's codes for one report, before they are recorded."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ml_project.casebook.labels import NO, is_unreportable
from ml_project.reading.log import ReadLog
from ml_project.tasks.catalogue import REPORTABLE


class Given(NamedTuple):
    report: int
    decision: int
    """The id of the model's decision on the text that was answered."""
    text_key: str
    labels: dict[str, str]
    origin: str
    registrar: str = ""
    saw_proposals: bool = False


def labels_in(record: Mapping, tasks: Sequence[str], log: ReadLog) -> dict[str, str]:
    labels = {task: record[task] for task in tasks if record[task]}
    if is_unreportable(labels) and len(labels) > 1:
        cause = "it says that the report is not reportable, so its other codes are left out"
        log.problem("codes_of_the_unreportable", cause, [(record["file"], record["row"], REPORTABLE)])
        return {REPORTABLE: NO}
    return labels
