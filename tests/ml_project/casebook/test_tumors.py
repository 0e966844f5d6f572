import pandas as pd

from ml_project.casebook.database import tables
from ml_project.casebook.output.tumors import IN_DOUBT
from ml_project.casebook.watch.measures import SUSPEND
from tests.support.casebooks import BREAST, CLEAR, LUNG


def reports(*rows):
    columns = ["report_id", "patient_id", "tumor_id", "date", "text"]
    return pd.DataFrame(rows, columns=columns).assign(facility="Lab A")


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


def test_a_tumours_own_thresholds_hold_only_for_tumours_like_their_evidence(desk):
    desk.use(advisory=[], thresholds={"site": None, "grade": None}, tumor_thresholds={"site": 0.01, "grade": 0.01})
    resection = BREAST + " Margins clear."
    rows = reports(
        ("A1", "several", "01", "2016-01-01", BREAST),
        ("A2", "several", "01", "2016-02-01", resection),
        ("B1", "single", "01", "2016-01-01", BREAST),
        ("C1", "unnumbered", "", "2016-01-01", BREAST),
        ("C2", "unnumbered", "", "2016-02-01", resection),
        ("D1", "amended", "01", "2016-01-01", BREAST),
        ("D2", "amended", "01", "2016-02-01", BREAST + "\n\nAmended report: This diagnosis is withdrawn."),
        ("E1", "new grades", "01", "2020-01-01", BREAST),
        ("E2", "new grades", "01", "2020-02-01", resection),
    )
    desk.ingest(rows)
    assert not desk.export().site_accepted.any()
    tumors = desk.export("--tumors").set_index("patient_id")
    assert set(tumors.index[tumors.site_accepted]) == {"several", "new grades"}
    assert set(tumors.index[tumors.grade_accepted]) == {"several"}

    with desk.casebook() as casebook, casebook.change() as change:
        change.add(tables.measures, [{"action": SUSPEND, "model": 1, "task": "site", "note": ""}])
    desk.ingest(rows[:2].assign(patient_id="suspended", report_id=["F1", "F2"]))
    assert not desk.export("--tumors").set_index("patient_id").site_accepted["suspended"]
