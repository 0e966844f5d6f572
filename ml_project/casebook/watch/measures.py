"""The suspensions and raised audit shares that are in force."""

from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import Change
from ml_project.errors import InputError

# The values of the column `action`.
SUSPEND = "suspend"
LIFT = "lift"
RAISE = "raise audit"
LOWER = "lower audit"


class Lab(NamedTuple):
    registry: str
    facility: str


class Stream(NamedTuple):
    """The accepted codes of one model and task, at one lab or at all."""

    model: int
    task: str
    lab: Lab | None


@dataclass(frozen=True)
class Measures:
    """The latest row of the table for each stream, and for each lab's audit share."""

    of_streams: dict[Stream, sa.Row]
    of_labs: dict[Lab, sa.Row]

    @classmethod
    def read(cls, connection: sa.Connection) -> Measures:
        query = sa.select(tables.measures, tables.changes.c.time).join(tables.changes).order_by(tables.measures.c.id)
        measures = cls({}, {})
        for row in connection.execute(query):
            lab = Lab(row.registry, row.facility)
            if row.action in (SUSPEND, LIFT):
                measures.of_streams[Stream(row.model, row.task, None if row.facility is None else lab)] = row
            else:
                measures.of_labs[lab] = row
        return measures

    @property
    def suspended(self) -> dict[Stream, sa.Row]:
        return {stream: row for stream, row in self.of_streams.items() if row.action == SUSPEND}

    @property
    def raised(self) -> dict[Lab, sa.Row]:
        return {lab: row for lab, row in self.of_labs.items() if row.action == RAISE}

    def suspended_tasks(self, model: int, lab: Lab) -> frozenset[str]:
        return frozenset(one.task for one in self.suspended if one.model == model and one.lab in (None, lab))

    def audit_share(self, lab: Lab) -> float:
        """0 unless it is raised."""
        row = self.of_labs.get(lab)
        return row.audit_share if row and row.action == RAISE else 0.0


def take(change: Change, action: str, note: str, subject: Stream | Lab, audit_share: float | None = None) -> None:
    model, task, lab = subject if isinstance(subject, Stream) else (None, None, subject)
    registry, facility = lab or (None, None)
    row = {"action": action, "model": model, "task": task, "registry": registry, "facility": facility}
    change.add(tables.measures, [row | {"audit_share": audit_share, "note": note}])


def lift(change: Change, task: str | None, facility: str | None, registry: str | None, reason: str) -> int:
    """End a task's suspension at a lab, or at all labs; without a task, a lab's raised audit share."""
    if not reason.strip():
        raise InputError("Say why with --reason. It is recorded in the casebook.")

    def is_meant(lab: Lab | None) -> bool:
        return facility is None if lab is None else lab.facility == facility and registry in (None, lab.registry)

    measures = Measures.read(change.connection)
    subjects: list[Stream | Lab] = [one for one in measures.suspended if one.task == task and is_meant(one.lab)]
    subjects += [lab for lab in measures.raised if not task and is_meant(lab)]
    if not subjects:
        raise InputError("No such alarm stands. `pathcoder monitor` lists those that do, each with its command.")
    for subject in subjects:
        take(change, LIFT if task else LOWER, reason, subject)
    return len(subjects)
