"""The casebook's tables. Rows are added and never changed; only erasing a patient removes any.

Every row names the change that added it, so leaving out the later changes gives the casebook as it was on any day.
A change to this file needs a new format number and a migration.
"""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()
VERSION_TABLE = "casebook_format"
IDS = ("registry", "facility", "report_id", "patient_id", "patient_scope", "mrn", "tumor_id")
DATES = ("date", "diagnosis_date", "year")


def _table(name: str, *parts: sa.schema.SchemaItem) -> sa.Table:
    """The prefix lets the casebook share a database. Whoever holds the lock numbers the rows."""
    number = sa.Column("id", sa.Integer, primary_key=True, autoincrement=False)
    return sa.Table(f"casebook_{name}", metadata, number, *parts)


def _of(name: str, index: bool = False, nullable: bool = False) -> sa.Column:
    return sa.Column(name, sa.ForeignKey(f"casebook_{name}s.id"), nullable=nullable, index=index)


def _text(name: str, index: bool = False) -> sa.Column:
    return sa.Column(name, sa.Text, nullable=False, index=index)


def _number(name: str) -> sa.Column:
    return sa.Column(name, sa.Double, nullable=False)


# One transaction. Times are in UTC, and rise with `id`. The changes of one command have the same `started`.
changes = _table(
    "changes",
    sa.Column("time", sa.DateTime, nullable=False, index=True),
    sa.Column("started", sa.DateTime, nullable=False),
    _text("command"),
    _text("who"),
    _text("note"),
)

# `tasks` and `required` are JSON lists, and so is `labs`, the labs that the model learned from. An upgrade that
# changes the checks gives a model another `digest`, but it is the same model while `packaged_digest` is.
# `tumor_thresholds` is JSON, by task.
models = _table(
    "models",
    _of("change"),
    sa.Column("digest", sa.Text, nullable=False, unique=True),
    *map(_text, ("packaged_digest", "tasks", "required", "labs")),
    sa.Column("tumor_thresholds", sa.Text, nullable=False, server_default="{}"),
)

# Each different record that was received, as JSON. `key` is a digest of its lab and number, and `file`
# of the name of the file that first brought it.
messages = _table(
    "messages",
    _of("change"),
    _text("key", index=True),
    sa.Column("digest", sa.Text, nullable=False, unique=True),
    *map(_text, ("registry", "facility", "patient_id", "patient_scope", "mrn", "file", "content")),
)

# The digests of an erased patient's messages, so that ingesting the same files does not bring them back.
erased_messages = _table("erased_messages", _of("change"), _text("digest", index=True))

# A key has several reports where a lab has used one number for several patients.
reports = _table("reports", _of("change"), _text("key", index=True))

# What a report's messages amounted to. `text_key` is the same for versions that a registrar would code alike.
versions = _table(
    "versions",
    _of("change"),
    _of("report", index=True),
    _text("state"),
    *(_text(name, index=name in ("report_id", "patient_id", "mrn")) for name in (*IDS, *DATES)),
    _text("problem"),
    _text("file"),
    _text("text_key"),
)

# Apart from the versions, so that counting those need not pass over the text.
texts = sa.Table(
    "casebook_texts",
    metadata,
    sa.Column("version", sa.ForeignKey("casebook_versions.id"), primary_key=True, autoincrement=False),
    _text("text"),
)

# What a model made of a version. Every version has one, and a report stands as its latest decision says.
# `codes`, `confidences` and `reasons` are JSON, by task; a task that has no reason was accepted.
decisions = _table(
    "decisions",
    _of("change", index=True),
    _of("report", index=True),
    _of("version", index=True),
    _of("model"),
    *map(_text, ("decision", "codes", "confidences", "reasons")),
    *map(_number, ("audit_draw", "audit_chance", "retention", "confidence", "unknown_words")),
)


def is_drawn(decision: Any) -> Any:
    """Whether its report is drawn for the blind audit. It takes a row, a data frame, or `decisions.c` for a query."""
    return decision.audit_draw < decision.audit_chance


# For a decision that needs a registrar: JSON with the other likely codes, and the places in the text to mark.
evidence = sa.Table(
    "casebook_evidence",
    metadata,
    sa.Column("decision", sa.ForeignKey("casebook_decisions.id"), primary_key=True, autoincrement=False),
    _text("content"),
)

# A row of a workbook. A blind one showed nothing of the decision.
handouts = _table(
    "handouts",
    _of("change"),
    _of("report", index=True),
    _of("decision", index=True),
    _text("text_key"),
    sa.Column("blind", sa.Boolean, nullable=False),
)

# One code from a person. It holds while the report has this `text_key`, and until a later answer for the task.
# `origin` is `abstract`, or `workbook` and the digest of the file.
answers = _table(
    "answers",
    _of("change", index=True),
    _of("report", index=True),
    _of("decision", index=True),
    *map(_text, ("text_key", "task", "code", "coder", "origin")),
    sa.Column("blind", sa.Boolean, nullable=False),
)

# What was done about an alarm. A suspension is of a model and a task, at one lab or, with no `facility`, at all.
# A raised audit share is of a lab. `note` says why.
measures = _table(
    "measures",
    _of("change"),
    _text("action"),
    _of("model", nullable=True),
    sa.Column("registry", sa.Text),
    sa.Column("facility", sa.Text),
    sa.Column("task", sa.Text),
    sa.Column("audit_share", sa.Double),
    _text("note"),
)
