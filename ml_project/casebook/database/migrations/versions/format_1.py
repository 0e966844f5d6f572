"""The first format. It is released, so it is never edited."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _table(name: str, *columns: sa.Column) -> None:
    op.create_table(f"casebook_{name}", sa.Column("id", sa.Integer, primary_key=True, autoincrement=False), *columns)


def _of(name: str, index: bool = False, nullable: bool = False) -> sa.Column:
    return sa.Column(name, sa.Integer, sa.ForeignKey(f"casebook_{name}s.id"), nullable=nullable, index=index)


def _part_of(name: str) -> sa.Column:
    return sa.Column(name, sa.Integer, sa.ForeignKey(f"casebook_{name}s.id"), primary_key=True, autoincrement=False)


def _texts(names: str, index: bool = False, unique: bool = False) -> list[sa.Column]:
    return [sa.Column(name, sa.Text, nullable=False, index=index, unique=unique) for name in names.split()]


def upgrade() -> None:
    _table(
        "changes",
        sa.Column("time", sa.DateTime, nullable=False, index=True),
        sa.Column("started", sa.DateTime, nullable=False),
        *_texts("command who note"),
    )
    _table("models", _of("change"), *_texts("digest", unique=True), *_texts("packaged_digest tasks required labs"))
    _table(
        "messages",
        _of("change"),
        *_texts("key", index=True),
        *_texts("digest", unique=True),
        *_texts("registry facility patient_id patient_scope mrn file content"),
    )
    _table("erased_messages", _of("change"), *_texts("digest", index=True))
    _table("reports", _of("change"), *_texts("key", index=True))
    _table(
        "versions",
        _of("change"),
        _of("report", index=True),
        *_texts("state registry facility"),
        *_texts("report_id patient_id mrn", index=True),
        *_texts("patient_scope tumor_id date diagnosis_date year problem file text_key"),
    )
    op.create_table("casebook_texts", _part_of("version"), *_texts("text"))
    figures = ("audit_draw", "audit_chance", "retention", "confidence", "unknown_words")
    _table(
        "decisions",
        _of("change", index=True),
        _of("report", index=True),
        _of("version", index=True),
        _of("model"),
        *_texts("decision codes confidences reasons"),
        *(sa.Column(name, sa.Double, nullable=False) for name in figures),
    )
    op.create_table("casebook_evidence", _part_of("decision"), *_texts("content"))
    _table(
        "handouts",
        _of("change"),
        _of("report", index=True),
        _of("decision", index=True),
        *_texts("text_key"),
        sa.Column("blind", sa.Boolean, nullable=False),
    )
    _table(
        "answers",
        _of("change", index=True),
        _of("report", index=True),
        _of("decision", index=True),
        *_texts("text_key task code coder origin"),
        sa.Column("blind", sa.Boolean, nullable=False),
    )
    _table(
        "measures",
        _of("change"),
        *_texts("action"),
        _of("model", nullable=True),
        *(sa.Column(name, sa.Text) for name in ("registry", "facility", "task")),
        sa.Column("audit_share", sa.Double),
        *_texts("note"),
    )
