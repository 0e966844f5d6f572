"""A report table written in each input format, the way that a lab or a registry would write it."""

import gzip
import os
import re
import shutil
import sqlite3
import zipfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from xml.sax.saxutils import escape

import pandas as pd
import pyarrow as pa
import pyarrow.csv
import xlsxwriter

from ml_project.storage.addresses import Source, SqlSource

URL_ENV = "PATHCODER_EXAMPLE_DATABASE"

_HL7_ESCAPES = {"\\": "E", "|": "F", "^": "S", "&": "T", "~": "R", "\n": ".br", "\r": "X0D"}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_TUMOUR_ITEMS = {
    "report_id": "pathReportNumber1",
    "facility": "pathReportingFacId1",
    "text": "textPathFullText",
    "subsite": "primarySite",
    "laterality": "laterality",
    "histology": "histologicTypeIcdO3",
    "behavior": "behaviorCodeIcdO3",
    "grade": "grade",
}


def _delimited(reports: pd.DataFrame, path: Path, delimiter: str = ",") -> None:
    table = pa.Table.from_pandas(reports, preserve_index=False)
    pyarrow.csv.write_csv(table, path, pyarrow.csv.WriteOptions(delimiter=delimiter))


def _excel(reports: pd.DataFrame, path: Path) -> None:
    with xlsxwriter.Workbook(path, {"strings_to_formulas": False, "strings_to_urls": False}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([reports.columns, *reports.itertuples(index=False)]):
            sheet.write_row(number, 0, row)


def _hl7_escaped(text: str) -> str:
    for character, code in _HL7_ESCAPES.items():
        text = text.replace(character, f"\\{code}\\")
    return text


def _hl7(reports: pd.DataFrame, path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        for report in reports.to_dict("records"):
            lab, patient, number, text = (
                _hl7_escaped(report.get(name, "")) for name in ("facility", "patient_id", "report_id", "text")
            )
            file.write(
                f"MSH|^~\\&||{lab}|||||ORU^R01|1|P|2.5.1\rPID|1||{patient}^^^^MR\r"
                f"OBR|1||{number}||||{report.get('year', '')}\rOBX|1|FT|33746-9^Full text^LN||{text}||||||F\r"
            )


def _naaccr_xml(reports: pd.DataFrame, path: Path) -> None:
    def item(name: str, value: str) -> str:
        value = escape(_NOT_IN_XML.sub(" ", value))
        return f'<Item naaccrId="{name}">{value}</Item>' if value else ""

    with path.open("w", encoding="utf-8") as file:
        file.write('<?xml version="1.0"?>\n<NaaccrData xmlns="http://naaccr.org/naaccrxml">\n')
        for report in reports.to_dict("records"):
            tumour = "".join(item(name, report.get(column, "")) for column, name in _TUMOUR_ITEMS.items())
            patient = item("patientIdNumber", report.get("patient_id", ""))
            file.write(f"<Patient>{patient}<Tumor>{tumour}</Tumor></Patient>\n")
        file.write("</NaaccrData>\n")


def _text_files(reports: pd.DataFrame, path: Path) -> None:
    path.mkdir()
    for name, text in zip(reports["report_id"], reports["text"], strict=True):
        (path / f"{name}.txt").write_bytes(text.encode())


def _sqlite(reports: pd.DataFrame, path: Path) -> None:
    with closing(sqlite3.connect(path)) as connection:
        reports.to_sql("reports", connection, index=False, chunksize=2_000)


def _gzipped(reports: pd.DataFrame, path: Path) -> None:
    _delimited(reports, plain := path.with_suffix(".plain"))
    with plain.open("rb") as source, gzip.open(path, "wb", compresslevel=1) as packed:
        shutil.copyfileobj(source, packed)
    plain.unlink()


def _zipped(reports: pd.DataFrame, path: Path) -> None:
    _delimited(reports, plain := path.with_suffix(".plain"))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.write(plain, "reports.csv")
    plain.unlink()


FORMATS: dict[str, Callable[[pd.DataFrame, Path], object]] = {
    "csv": _delimited,
    "tsv": partial(_delimited, delimiter="\t"),
    "psv": partial(_delimited, delimiter="|"),
    "parquet": lambda reports, path: reports.to_parquet(path, index=False),
    "jsonl": lambda reports, path: reports.to_json(path, orient="records", lines=True),
    "xlsx": _excel,
    "hl7": _hl7,
    "xml": _naaccr_xml,
    "folder": _text_files,
    "sqlite": _sqlite,
    "csv.gz": _gzipped,
    "zip": _zipped,
}


def write_reports(reports: pd.DataFrame, name: str, folder: Path) -> Source:
    """Write a table of strings in the named format. For SQLite this sets the variable URL_ENV."""
    path = folder / f"reports.{name}"
    FORMATS[name](reports, path)
    if name != "sqlite":
        return str(path)
    os.environ[URL_ENV] = f"sqlite:///{path}"
    return SqlSource(url_env=URL_ENV, table="reports")
