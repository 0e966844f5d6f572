"""A registry's desk: a casebook, a small stored model that needs no training, and the daily commands."""

import os
from contextlib import contextmanager
from datetime import date
from itertools import count
from unittest import mock

import openpyxl
import pandas as pd

from ml_project.casebook.database.connection import open_casebook
from ml_project.coder import package
from ml_project.coder.coder import Coder
from ml_project.synthetic.feed import message
from tests.support.workspace import ROOT, Workspace

DAY = date(2024, 3, 1)
BREAST = "Final diagnosis: Left breast, upper outer quadrant, core biopsy: invasive ductal carcinoma, grade 2."
LUNG = "Final diagnosis: Right lung, upper lobe, lobectomy: invasive adenocarcinoma, moderately differentiated."
CLEAR = "Final diagnosis: Left breast, re-excision: fibrocystic change and scar. Negative for malignancy."


def stored_coder(audit_share=0.0, labs=None, **acceptance):
    coder = Coder.load(ROOT / "tests/stored/model-1")
    changes = {"audit_share": audit_share, "acceptance": coder.acceptance.model_copy(update=acceptance)}
    changes |= {"labs": labs} if labs else {}
    return Coder(coder.description.model_copy(update=changes), coder.network.weights, passed=True)


def packaged(coder, folder):
    (folder / package.CODER).mkdir(parents=True)
    coder.save(folder / package.CODER)
    package.certify(folder, package.seal(folder))
    return folder


def sent(number="S1", text=BREAST, status="F", day=1, patient="77", lab="Lab A", section="33746-9"):
    report = {"report_id": number, "text": text, "patient_id": patient, "facility": lab, "date": "2016-02-28"}
    return message(report, DAY.replace(day=day), status, section)


class Desk(Workspace):
    def __init__(self, folder, url=None, tracking=None, **model):
        folder.mkdir(exist_ok=True)
        super().__init__(folder, tracking, **({"PATHCODER_CASEBOOK": url} if url else {}))
        self._numbers = count()
        self.use(**model)

    def use(self, **model):
        self.model = packaged(stored_coder(**model), self.new("model"))

    def new(self, suffix):
        return self.folder / f"{next(self._numbers)}.{suffix}"

    def done(self, *arguments, code=0):
        result = self(*arguments)
        assert result.code == code, result.out + result.err
        return result

    def file(self, content):
        """Of HL7 messages, or of a table."""
        if isinstance(content, pd.DataFrame):
            content.to_csv(path := self.new("csv"), index=False)
        else:
            (path := self.new("hl7")).write_text(content, newline="")
        return path

    def ingest(self, *contents):
        return self.done("ingest", *map(self.file, contents), "--model", self.model)

    def export(self, *options):
        said = self.done("export", "--out", out := self.new("parquet"), *options).out
        self.exported_at = said.split("--since ")[-1].strip()
        return pd.read_parquet(out)

    def review(self, *options):
        self.done("review", "--out", out := self.new("xlsx"), *options)
        return out

    @contextmanager
    def casebook(self):
        with mock.patch.dict(os.environ, self.env), open_casebook("test", create=True) as casebook:
            yield casebook


def sheet_of(workbook):
    table = pd.read_excel(workbook, "Review", engine="openpyxl", dtype=str, keep_default_na=False)
    return table[table.review_key != ""]


def filled_in(workbook, answers):
    """`answers` has, for some report ids, a value for some of the columns. A task stands for its answer."""
    book = openpyxl.load_workbook(workbook)
    header, *rows = book["Review"].iter_rows()
    columns = {cell.value.removesuffix(" answer"): place for place, cell in enumerate(header)}
    for row in rows:
        for name, value in answers.get(row[0].value, {}).items():
            row[columns[name]].value = value
    book.save(workbook)
    return workbook
