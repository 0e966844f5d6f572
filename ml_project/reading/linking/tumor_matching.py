"""Whether a tumour record is a report's: by the report's number, or by its patient and date."""

import calendar
import datetime
from functools import lru_cache
from typing import NamedTuple

from ml_project.reading.records.dates import is_full

WINDOW_DAYS = 10


class JoinRecord(NamedTuple):
    """What a report or a tumour record says about whose it is, and when."""

    registry: str
    patient_id: str
    patient_scope: str
    tumor_id: str
    year: str
    diagnosis_date: str
    registry_patient_id: str
    mrn: str
    report_id: str
    facility: str
    surgery_date: str
    date: str
    labels: tuple[str, ...]


def _differ(ours: str, theirs: str) -> bool:
    return bool(ours and theirs and ours != theirs)


def patient_ids(record: JoinRecord) -> list[str]:
    return list(dict.fromkeys(filter(None, (record.patient_id, record.registry_patient_id, record.mrn))))


def _same_patient(tumour: JoinRecord, report: JoinRecord) -> bool | None:
    """None if it cannot be told: a registry's number says nothing of a lab's. A plain `patient_id` may be either."""
    if tumour.registry_patient_id and report.registry_patient_id:
        return tumour.registry_patient_id == report.registry_patient_id
    if tumour.mrn and report.mrn and not _differ(tumour.facility, report.facility):
        return tumour.mrn == report.mrn
    for one, other in (tumour, report), (report, tumour):
        if one.patient_id not in ("", one.registry_patient_id, one.mrn) and other.patient_id:
            return one.patient_id in patient_ids(other)
    return None


def names_report(tumour: JoinRecord, report: JoinRecord) -> bool:
    """The patient counts only where the lab is unknown."""
    if _differ(tumour.registry, report.registry):
        return False
    if tumour.facility and report.facility:
        return tumour.facility == report.facility
    same = _same_patient(tumour, report)
    return not _differ(tumour.patient_id, report.patient_id) if same is None else same


def is_patients(tumour: JoinRecord, report: JoinRecord) -> bool:
    if not _same_patient(tumour, report):
        return False
    if _differ(tumour.registry, report.registry) or _differ(tumour.tumor_id, report.tumor_id):
        return False
    if not (tumour.registry and report.registry) and _differ(tumour.facility, report.facility):
        return False
    # A record that names some other report is this one's too only if a tumour number or full dates say so.
    confirmed = (tumour.tumor_id and report.tumor_id) or (is_full(tumour.date) and is_full(report.date))
    return bool(confirmed or not tumour.report_id)


def within_window(tumour: JoinRecord, report: JoinRecord) -> bool:
    """Whether the specimen can have been taken within the window of the diagnosis or of the surgery."""
    if not tumour.date or not report.date:
        return True
    start, end = _days(report.date)
    spans = map(_days, filter(None, (tumour.date, tumour.surgery_date)))
    return any(max(first - end, start - last) < WINDOW_DAYS for first, last in spans)


@lru_cache(maxsize=65_536)
def _days(date: str) -> tuple[int, int]:
    """The first and the last day that a date, perhaps partial, can stand for."""
    year, *rest = map(int, date.split("-"))
    month = rest[0] if rest else None
    day = rest[1] if is_full(date) else None
    first = datetime.date(year, month or 1, day or 1)
    last = datetime.date(year, month or 12, day or calendar.monthrange(year, month or 12)[1])
    return first.toordinal(), last.toordinal()
