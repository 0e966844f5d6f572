"""A nightly HL7 feed of synthetic reports, and a stand-in for the registrar who answers its workbook."""

from collections.abc import Mapping
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import Any

import openpyxl
import pandas as pd

from ml_project.tasks.catalogue import REPORTABLE
from ml_project.writing.workbook.rows import ANSWER, CODER, SHEET

_ESCAPES = {"\\": "E", "|": "F", "^": "S", "&": "T", "~": "R", "\n": ".br", "\r": "X0D"}
# LOINC codes.
_TEXT = "33746-9"
_ADDENDUM = "22639-9"
# The chance of each for a report.
_CORRECTED = 0.04
_ADDED_TO = 0.05
_WITHDRAWN = 0.02
_PRELIMINARY = 0.05
_SENT_AGAIN = 0.05
_NIGHTS_LATER = 6


def escaped(text: str) -> str:
    for character, code in _ESCAPES.items():
        text = text.replace(character, f"\\{code}\\")
    return text


def message(report: Mapping[str, Any], sent: date, status: str = "F", section: str = _TEXT) -> str:
    """An ORU^R01 with the report's `text` as its one observation. The status `W` withdraws the report."""
    lab, patient, number, text = (escaped(report[name]) for name in ("facility", "patient_id", "report_id", "text"))
    collected = report["date"].replace("-", "")
    return (
        f"MSH|^~\\&||{lab}|||{sent:%Y%m%d}1800||ORU^R01|1|P|2.5.1\rPID|1||{patient}^^^^MR\r"
        f"OBR|1||{number}||||{collected}{'|' * 18}{status.replace('W', 'C')}\r"
        f"OBX|1|FT|{section}||{text}||||||{status}\r"
    )


def nightly_feed(reports: pd.DataFrame, nights: int, first_night: date, seed: int = 0) -> list[str]:
    """A file's content for each night. Some reports are first preliminary, and some are later changed or sent again."""
    rng = Random(seed)
    files: list[list[str]] = [[] for _ in range(nights)]

    def send(night: int, report: Mapping[str, Any], *how: str) -> None:
        if 0 <= night < nights:
            files[night].append(message(report, first_night + timedelta(night), *how))

    for place, report in enumerate(reports.to_dict("records")):
        night = place * nights // len(reports)
        later = night + rng.randint(1, _NIGHTS_LATER)
        send(night, report)
        if rng.random() < _PRELIMINARY:
            send(night - 1, report | {"text": "Pending further stains."}, "P")
        if rng.random() < _SENT_AGAIN and later < nights:
            files[later].append(files[night][-1])
        if rng.random() < _CORRECTED:
            send(later, report | {"text": report["text"].replace(" cm", " centimeters") + "\nUnits spelled out."}, "C")
        elif rng.random() < _ADDED_TO:
            send(later, report | {"text": "Immunohistochemical stains were performed."}, "F", _ADDENDUM)
        elif rng.random() < _WITHDRAWN:
            send(later, report | {"text": ""}, "W")
    return list(map("".join, files))


def answer_workbook(workbook: Path, reports: pd.DataFrame, coder: str = "synthetic labels") -> None:
    """Fill in every answer from the reports' own labels."""
    book = openpyxl.load_workbook(workbook, rich_text=True)
    header, *rows = book[SHEET].iter_rows()
    labels = reports.set_index(["facility", "report_id"]).to_dict("index")
    for row in rows:
        cells = {name.value: cell for name, cell in zip(header, row, strict=True)}
        if known := labels.get((cells["facility"].value or "", cells["report_id"].value)):
            cells[CODER].value = coder
            for name, cell in cells.items():
                if name.endswith(ANSWER):
                    task = name.removesuffix(ANSWER)
                    code = known.get(task)
                    cell.value = code if code and (task, code) != (REPORTABLE, "1") else None
    book.save(workbook)
