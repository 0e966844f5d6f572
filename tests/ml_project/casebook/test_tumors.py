import pandas as pd
import pytest

from ml_project.casebook.output.tumors import DISAGREE, IN_DOUBT, UNREAD, combined
from ml_project.casebook.standing import Field
from tests.support.casebooks import BREAST, CLEAR, LUNG


def reports(*rows):
    columns = ["report_id", "patient_id", "tumor_id", "date", "text"]
    return pd.DataFrame(rows, columns=columns).assign(facility="Lab A")


@pytest.mark.parametrize(
    ("task", "fields", "expected"),
    [
        ("histology", "8500 model, 8500 open", ("8500", "model", "")),
        ("histology", "8500 open, 8500 open", ("8500", "", "")),
        ("histology", "8500 model, 8520 open", ("8500", "", DISAGREE)),
        ("behavior", "2 registrar, 3 model", ("2", "", DISAGREE)),
        ("behavior", "3 model, 3 registrar", ("3", "registrar", "")),
        ("laterality", "9 model, 2 model", ("2", "model", "")),
        ("laterality", "9 model, 2 open", ("2", "", "")),
        ("subsite", "C509 model, C509 open", ("C509", "model", "")),
        ("site", "C50 model,  open", ("C50", "", UNREAD)),
    ],
)
def test_a_field_is_accepted_where_one_reports_is_and_no_other_disagrees(task, fields, expected):
    pairs = (field.split(" ") for field in fields.split(", "))
    found = combined(task, [Field(code, 0.9, source.replace("open", ""), "") for code, source in pairs])
    assert (found.code, found.source, found.reason) == expected


def test_which_reports_are_one_tumour(desk):
    desk.ingest(
        reports(
            ("A1", "numbered", "01", "2016-01-01", CLEAR),
            ("A2", "numbered", "01", "2016-02-01", BREAST),
            ("A3", "numbered", "02", "2016-02-01", LUNG),
            ("B1", "close", "", "2016-01-01", BREAST),
            ("B2", "close", "", "2016-02-01", BREAST + " Margins clear."),
            ("B3", "close", "", "2016-03-01", CLEAR),
            ("C1", "apart", "", "2012-01-01", BREAST),
            ("C2", "apart", "", "2016-01-01", BREAST),
            ("D1", "two sides", "", "2016-01-01", BREAST),
            ("D2", "two sides", "", "2016-01-02", BREAST.replace("Left", "Right")),
            ("E1", "misnumbered", "01", "2016-01-01", BREAST),
            ("E2", "misnumbered", "01", "2016-01-02", LUNG),
            ("F1", "", "01", "2016-01-01", BREAST),
            ("F2", "", "01", "2016-01-01", LUNG),
        )
    )
    rows = desk.export("--tumors").set_index("report_ids")
    accepted = rows.site[rows.site_accepted].to_dict()
    assert accepted == {"A1; A2": "C50", "A3": "C34", "B1; B2": "C50", "F1": "C50", "F2": "C34"}
    assert sorted(rows.index[rows.reason == IN_DOUBT]) == ["C1", "C2", "D1", "D2"]
    assert not rows.loc["E1; E2"].filter(like="_accepted").any()

    later = reports(("A3", "numbered", "02", "2016-02-01", ""), ("C1", "apart", "", "2012-01-01", ""))
    desk.ingest(later.assign(status="withdrawn"))
    changes = desk.export("--tumors", "--since", desk.exported_at)[["report_id", "status", "site_accepted"]]
    assert changes.to_numpy().tolist() == [
        ["A3", "withdrawn", False],
        ["C1", "withdrawn", False],
        ["C2", "current", True],
    ]
