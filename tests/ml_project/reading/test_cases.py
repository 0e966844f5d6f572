"""Small model-written files, one for each kind of fault that a feed can bring out."""

from pathlib import Path

import pytest

import pathcoder
from ml_project.errors import InputError
from ml_project.selection.screen import NO_CANCER, screen

CASES = Path(__file__).with_name("cases")
LEFT = "Breast, left, total mastectomy:"

# For each record: its id, then words of its text or, after "!", of its problem.
RIGHT = {
    "corrected-and-cancelled.hl7": [("S24-1", "!superseded"), ("S24-1", "Breast, right"), ("S24-2", "!cancelled")],
    "withdrawn.hl7": [("S24-1", "!withdrawn"), ("S24-1", "!withdrawn")],
    "preliminary-then-final.hl7": [("S24-1", "!preliminary"), ("S24-1", "DIAGNOSIS:\nRight breast")],
    "corrections-out-of-order.hl7": [("S24-1", "Right breast, biopsy: invasive lobular"), ("S24-1", "!superseded")],
    "test-message.hl7": [("S24-1", "!test message")],
    "continuation.hl7": [("S24-1", "no evidence of\ninvasive ductal carcinoma")],
    "two-labs.hl7": [("S24-1", "Left breast"), ("S24-1", "Prostate")],
    "no-filler-number.hl7": [("S24-9", LEFT), ("S24-10", "DIAGNOSIS:\nColon")],
    "attachments.hl7": [("S24-1", "!attachment in OBX 3"), ("S24-2", "!attachment in OBX 1"), ("S24-3", LEFT)],
    "rtf-and-html.hl7": [("S24-1", f"{LEFT}\nInvasive ductal"), ("S24-2", f"DIAGNOSIS\n{LEFT}\nInvasive ductal")],
    "character-set.hl7": [("S24-1", "4 µm"), ("S24-2", "left:\nInvasive\nductal carcinoma, cut at 4 µm.")],
    "bare-bar.hl7": [("S24-1", "!separator")],
    "bare-cr.tsv": [("1", "!next row"), ("record-2", "!more or fewer"), ("2", "Colon")],
    "cut-off.hl7": [("S24-1", "!cut off")],
    "no-trailer.hl7": [("S24-1", "Left breast"), ("S2", "!cut off")],
    "omop-note.csv": [("N1", LEFT), ("N2", "Colon"), ("N3", "Prostate")],
    "diagnosis-column.csv": [("S24-1", "FINAL DIAGNOSIS:\nBreast, left, prophylactic")],
    "row-for-each-line.csv": [("S24-1", "primary.\n\nMargins are negative.\n\nMargins are negative.")],
    "table-as-text.txt": [("11", LEFT), ("12", "Colon")],
    "fhir-bundle.json": [("S24-1", LEFT)],
}


@pytest.mark.parametrize("name", RIGHT)
def test_records(read, name):
    for report, (number, words) in zip(read(CASES / name).itertuples(), RIGHT[name], strict=True):
        assert report.report_id == number
        if words.startswith("!"):
            assert words[1:] in report.problem and not report.text
        else:
            assert words in report.text and not report.problem
            assert not {"\\", "<", "\0"} & set(report.text)
            assert not ("ight" in words and "left" in report.text.lower())


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("unknown-header.csv", "CASE_NO, PART, BODY.*columns: "),
        ("heading-inside-text.csv", "RPT_NUM, RPT_TEXT.*columns: "),
        ("bars-without-header.txt", "separated by bars"),
        ("fixed-width.txt", "NAACCR's fixed-width.*XML"),
    ],
)
def test_refusals(read, name, cause):
    with pytest.raises(InputError, match=cause):
        read(CASES / name)


def test_sections_mean_the_same_in_messages_columns_and_one_text(read, tmp_path):
    table = read(CASES / "history-section.hl7")
    table[["text"]].to_csv(tmp_path / "a.csv")
    assert list(read(CASES / "history-section.csv").text) == list(read(tmp_path / "a.csv").text) == list(table.text)
    assert list(screen(list(table.text))) == [NO_CANCER] * 4


def test_what_is_counted(read, log):
    read(CASES / "attachments.hl7", CASES / "no-trailer.hl7")
    assert {"attachments": 3, "attachments_not_read": 2, "incomplete_batches": 1}.items() <= log.counts().items()


def test_ids_and_dates(read):
    assert read(CASES / "no-collection-date.hl7").date[0] == "2024-03-02"
    assert list(read(CASES / "omop-note.csv").loc[2, ["patient_id", "date"]]) == ["503", "2024-03-03"]
    assert list(read(CASES / "two-labs.hl7").facility) == ["33D1234567", "05D7654321"]


def test_a_row_for_each_section(read):
    columns = {"CASE_NO": "report_id", "PART": "section_name", "BODY": "text"}
    first, _ = read(CASES / "unknown-header.csv", columns=columns).text
    assert first.startswith(f"FINAL DIAGNOSIS:\n{LEFT}") and first.endswith("\n\nCLINICAL HISTORY:\nLeft breast lump.")


def test_a_report_without_cancer_takes_no_labels_by_date():
    table = pathcoder.read(CASES / "link-reports.csv", config={"data": {"labels": [str(CASES / "link-labels.csv")]}})
    assert list(table.report_id[table.subsite == "C504"]) == ["B1", "B2"]
