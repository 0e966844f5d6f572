import openpyxl
import pandas as pd
import pytest

from ml_project.casebook.database import tables
from ml_project.casebook.registrars.labelled import labelled_reports
from ml_project.coder.evidence import evidence_for
from ml_project.reading.log import ReadLog
from ml_project.synthetic.corpus import generate
from ml_project.synthetic.feed import answer_workbook
from ml_project.tasks.catalogue import STANDARD_TASKS
from ml_project.writing.workbook.sheet import GOES_ON
from tests.support.casebooks import BREAST, CLEAR, LUNG, Desk, filled_in, sent, sheet_of, stored_coder

REPORTS = generate(60, seed=3, registries=1)
UNLABELLED = REPORTS.drop(columns=list(STANDARD_TASKS))
ALL_OPEN = {"thresholds": {}}


def answers_in(desk):
    with desk.casebook() as casebook:
        return pd.read_sql(tables.answers.select(), casebook.connection)


def test_only_open_work_goes_out_once_and_an_audit_shows_nothing_of_the_model(tmp_path):
    desk = Desk(tmp_path, audit_share=0.2)
    desk.ingest(UNLABELLED)
    rows = desk.export()
    first, second = sheet_of(workbook := desk.review("--limit", 20)), sheet_of(desk.review())
    wanted = rows.report_id[(rows.decision != "auto") | rows.audit]
    assert len(first) == 20 and sorted([*first.report_id, *second.report_id]) == sorted(wanted) != sorted(
        rows.report_id
    )
    assert sheet_of(desk.review()).empty and len(sheet_of(desk.review("--again"))) == len(wanted)
    sheet = pd.concat([first, second])
    of_audited_patient = sheet.patient_id.isin(rows.patient_id[rows.audit])
    assert not sheet.proposals[of_audited_patient].str.contains(r"\d").any()
    assert sheet.proposals[~of_audited_patient].str.contains(r"site.* C\d\d [a-z]").all()
    assert (sheet.filter(like=" answer") == "").all().all()
    cells = openpyxl.load_workbook(workbook, rich_text=True)["Review"]
    assert len(cells.data_validations.dataValidation) == 7
    audits = [row for row in cells.iter_rows() if str(row[5].value).startswith("Blind audit")]
    assert len(audits) == rows.audit.sum() and all(isinstance(row[4].value, str) for row in audits)
    assert len({tuple(cell.fill.fgColor.rgb for cell in row) for row in audits}) == 1
    assert "may hold work" in desk.done("review", "--out", workbook, code=2).err


def test_a_long_or_hostile_text_stays_whole_and_stays_text(tmp_path):
    desk = Desk(tmp_path, **ALL_OPEN)
    texts = ["=1+1 <r>&</r> " + BREAST, "<r>" + "word " * 9000 + "x" * 4000 + "</r>", "\x01 é " + LUNG]
    desk.ingest("".join(sent(f"={number}", text) for number, text in enumerate(texts)))
    workbook = desk.review()
    cells = [cell for row in openpyxl.load_workbook(workbook)["Review"].iter_rows(min_row=2) for cell in row]
    assert {cell.data_type for cell in cells if cell.value} == {"s"}
    shown = "".join(cell.value for cell in cells if cell.column == 5).replace(GOES_ON, "")
    assert "".join(shown.split()) == "".join("".join(texts).replace("\x01", "").split())
    assert "for 1 reports" in desk.done("answer", filled_in(workbook, {"=0": {"site": "C50"}})).out


def test_an_answer_is_only_what_was_entered_and_stands_above_the_model(desk):
    desk.ingest("".join(sent(f"S{number}", patient=str(number)) for number in range(1, 5)))
    workbook = desk.review()
    assert "Took 0 codes" in desk.done("answer", workbook).out
    entered = {
        "S1": {"histology": "8520", "grade": "7x", "coder": "AB"},
        "S2": {"site": "C18"},
        "S3": {"reportable": "no"},
        "S4": {"site": "C50", "review_key": "another"},
    }
    result = desk.done("answer", filled_in(workbook, entered), "--coder", "CD")
    assert "row 2, column grade: not a valid" in result.err and "row 5: no report" in result.err
    assert "7x" not in result.err and "1 invalid" in result.out
    assert answers_in(desk)[["task", "code", "coder", "blind"]].to_numpy().tolist() == [
        ["histology", "8520", "AB", False],
        ["site", "C18", "CD", False],
        ["reportable", "0", "CD", False],
    ]
    rows = desk.export().set_index("report_id")
    assert rows.loc["S1", ["histology", "histology_source", "site_source"]].tolist() == ["8520", "registrar", "model"]
    assert rows.loc["S2", ["site", "subsite", "laterality"]].tolist() == ["C18", "", ""]
    assert rows.loc["S3", ["site", "decision"]].tolist() == ["", "answered"]
    assert "Took 0 codes" in desk.done("answer", workbook).out


def test_a_changed_report_is_reopened_however_sure_the_model_is_and_old_answers_do_not_close_it(tmp_path):
    desk = Desk(tmp_path)
    desk.ingest(sent() + sent("S2", patient="2"))
    workbook = filled_in(desk.review(), {"S1": {"site": "C50"}})
    abstract = desk.file(pd.DataFrame([{"report_id": "S2", "facility": "Lab A", "site": "C44"}]))
    desk.done("answer", workbook, abstract)
    desk.export()
    desk.use(required=["site"])
    addendum = {"text": "Estrogen receptor is positive.", "day": 2, "section": "22639-9"}
    said = desk.ingest(sent(**addendum) + sent("S2", patient="2", **addendum)).out
    assert "2 auto" in said and "2 had been answered" in said
    assert "has changed the report" in desk.done("answer", filled_in(workbook, {"S1": {"grade": "1"}}), abstract).err
    rows = desk.export("--since", desk.exported_at)
    assert rows[["site", "site_source"]].to_numpy().tolist() == [["C50", "model"], ["C50", ""]]
    assert "auto" not in set(rows.decision) and "registrar" not in rows.filter(like="_source").to_numpy()
    again = desk.review()
    assert sheet_of(again).proposals.str.contains("changed this report").tolist() == [True, True]
    desk.done("answer", filled_in(again, {"S1": {"site": "C50"}}))
    assert desk.export().decision[0] == "answered"


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "xml"])
def test_an_export_is_never_an_answer(desk, suffix):
    desk.ingest(UNLABELLED.drop(columns=["registry", "patient_id"]))
    desk.done("export", "--out", f"codes.{suffix}")
    assert desk("answer", f"codes.{suffix}", "--blind").code == (2 if suffix == "xml" else 0)
    assert answers_in(desk).empty


def test_any_answer_trains_and_only_a_blind_audit_may_test(tmp_path):
    desk = Desk(tmp_path, audit_share=0.3)
    desk.ingest(UNLABELLED)
    drawn = desk.export().query("audit").report_id.tolist()
    answer_workbook(workbook := desk.review("--limit", 5), REPORTS)
    desk.done("answer", workbook)
    abstracts = REPORTS.drop(columns="text").set_index("report_id", drop=False)
    desk.done("answer", desk.file(abstracts.loc[drawn[5:7]]), "--blind")
    desk.done("answer", desk.file(abstracts.drop(drawn[:7])[:20]))
    with desk.casebook() as casebook:
        labelled = pd.concat(labelled_reports(casebook, STANDARD_TASKS, ReadLog())).set_index("report_id")
    assert len(labelled) == 27 and labelled.index[~labelled.train_only].tolist() == drawn[:7]
    assert labelled.histology.tolist() == abstracts.histology[labelled.index].tolist()
    assert desk.export().query("audit").report_id.tolist() == drawn[7:]
    desk.done("inspect", "casebook", "--out", out := desk.new("parquet"))
    assert pd.read_parquet(out).histology.tolist() == labelled.histology.tolist()


def test_unlikely_codes_get_no_phrases_and_marks_fall_on_the_same_words_in_any_script():
    coder = stored_coder()
    row = coder.code([BREAST], explain=True).iloc[0]
    assert "0.000" in row.site_top3 and row.site_phrases.count(":") == 1
    texts = [CLEAR + LUNG, "\ufb01\ufb01 \u00ad\u2013 " + CLEAR + LUNG.replace("lung", "lüng")]
    marked = [
        [text[start:end].replace("ü", "u") for start, end in evidence.marks]
        for text, evidence in zip(texts, evidence_for(coder, texts, [""] * 2, [["site"]] * 2), strict=True)
    ]
    assert marked[0] and marked[0] == marked[1]


def test_predict_writes_the_same_sheet_and_answer_takes_it(tmp_path):
    desk = Desk(tmp_path, audit_share=0.2)
    reports = UNLABELLED.drop_duplicates("patient_id")[:20]
    desk.ingest(reports)
    desk.done("predict", desk.file(reports), "--model", desk.model, "--out", workbook := desk.new("xlsx"))
    sheets = [sheet_of(one).sort_values("report_id", ignore_index=True) for one in (workbook, desk.review())]
    pd.testing.assert_frame_equal(*sheets)
    answer_workbook(workbook, REPORTS)
    assert f"for {len(sheets[0])} reports" in desk.done("answer", workbook).out
