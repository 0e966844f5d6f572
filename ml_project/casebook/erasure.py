"""Removes one patient from the casebook, which is the only time that rows are deleted."""

from collections.abc import Iterable

import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import Casebook, rows_with
from ml_project.casebook.intake.messages import patients_of, patients_of_rows
from ml_project.casebook.standing import standing_with_keys
from ml_project.errors import InputError
from ml_project.reading.records.identifiers import LAB


def erase(casebook: Casebook, patient_id: str, facility: str | None, registry: str | None) -> int:
    """Gives the number of reports that went. One that was corrected to another patient stays, as that patient's."""
    connection = casebook.connection
    with casebook.change() as change:
        patient, keys = _find(connection, patient_id, facility, registry)
        reports = tables.reports.c
        latest = rows_with(connection, standing_with_keys(change.id), reports.key, keys)
        erased_reports = {row.report for row in _of_patient(latest, patient)}
        versions = tables.versions.c
        every_version = rows_with(
            connection, sa.select(tables.versions), versions.report, (row.report for row in latest)
        )
        erased_versions = {row.id for row in every_version if row.report in erased_reports}
        erased_versions |= {row.id for row in _of_patient(every_version, patient)}
        change.record(f"{len(erased_reports)} reports")
        shared = {row.key for row in latest if row.report not in erased_reports}
        messages = _messages_to_erase(connection, keys, shared, patient)
        change.add(tables.erased_messages, [{"digest": digest} for digest in messages])
        _delete(connection, tables.messages.c.digest, messages)
        _delete_versions(connection, erased_versions)
        _delete(connection, reports.id, erased_reports)
    if connection.dialect.name == "sqlite":  # Pages that were split or merged may hold copies of the rows.
        connection.exec_driver_sql("VACUUM")
    return len(erased_reports)


def _find(
    connection: sa.Connection, wanted: str, facility: str | None, registry: str | None
) -> tuple[set[str], set[str]]:
    """The patient's keys, and the keys of the messages that name the patient.

    A patient has several keys where a registry's number and labs' record numbers are known to be theirs.
    """
    messages = tables.messages.c
    query = sa.select(
        *(messages[name] for name in ("key", "registry", "facility", "patient_id", "patient_scope", "mrn"))
    )
    named = connection.execute(query.where(sa.or_(messages.patient_id == wanted, messages.mrn == wanted))).all()
    meant = [row._asdict() for row in named if facility in (None, row.facility) and registry in (None, row.registry)]
    patients_with_the_id = set(patients_of([_at_the_lab(row) if row["mrn"] == wanted else row for row in meant])) - {""}
    if not patients_with_the_id:
        raise InputError(
            "No patient in the casebook has that id. Give it as `export` shows it, with its leading zeros."
        )
    if len(patients_with_the_id) > 1:
        raise InputError(
            f"{len(patients_with_the_id)} patients have that id. Say whose it is with --lab or --registry."
        )
    # One lab's number leads to the registry's, and that to the other labs'.
    _, known = _under_their_numbers(connection, query, meant)
    patient, rows = _under_their_numbers(connection, query, [*meant, *known])
    return patient, {row["key"] for row in rows}


def _under_their_numbers(connection: sa.Connection, query: sa.Select, rows: list[dict]) -> tuple[set[str], list[dict]]:
    """The patients' keys that these messages give, and all the messages that have one of them."""
    aliases = [*rows, *map(_at_the_lab, rows)]
    patient = set(patients_of(aliases)) - {""}
    ids = {row["patient_id"] for row in aliases} - {""}
    found = connection.execute(query.where(tables.messages.c.patient_id.in_(ids)))
    return patient, [row._asdict() for row in _of_patient(found, patient)]


def _at_the_lab(row: dict) -> dict:
    """The same row, with the lab's record number as its patient's id."""
    return row | {"patient_id": row["mrn"], "patient_scope": LAB}


def _of_patient(rows: Iterable[sa.Row], patient: set[str]) -> list[sa.Row]:
    rows = list(rows)
    return [row for row, own in zip(rows, patients_of_rows(rows), strict=True) if own in patient]


def _messages_to_erase(connection: sa.Connection, keys: set[str], shared: set[str], patient: set[str]) -> list[str]:
    """Under a `shared` key, which another patient's report has too, only those that name this patient."""
    messages = tables.messages.c
    rows = rows_with(connection, sa.select(tables.messages), messages.key, keys)
    return list(
        {row.digest for row in rows if row.key not in shared} | {row.digest for row in _of_patient(rows, patient)}
    )


def _delete_versions(connection: sa.Connection, versions: set[int]) -> None:
    decisions = tables.decisions.c
    ids = [row.id for row in rows_with(connection, sa.select(decisions.id), decisions.version, versions)]
    for table in (tables.answers, tables.handouts, tables.evidence):
        _delete(connection, table.c.decision, ids)
    _delete(connection, decisions.id, ids)
    _delete(connection, tables.texts.c.version, versions)
    _delete(connection, tables.versions.c.id, versions)


def _delete(connection: sa.Connection, column: sa.Column, values: Iterable) -> None:
    connection.execute(column.table.delete().where(column.in_(list(values))))
