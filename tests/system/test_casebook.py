"""The daily work as a registry runs it: in processes that are killed or overlap, on SQLite and on PostgreSQL."""

import signal
from datetime import date

import pandas as pd
import pytest

from ml_project.synthetic.corpus import generate
from ml_project.synthetic.feed import answer_workbook, nightly_feed
from tests.support.casebooks import Desk, sheet_of
from tests.support.leaks import files_holding, holds
from tests.support.processes import interrupted

NAME, PATIENT, REPORT = PLANTED = ("Zebulonquist", "XQZVKPLMTRGW", "WJYHBNSDCFUK")


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request):
    return request.getfixturevalue("database") if request.param == "postgresql" else None


@pytest.mark.slow
def test_thirty_nights_come_to_the_same_as_one_ingest(url, tmp_path):
    reports = generate(600, seed=6, registries=1, non_reportable=0.05)
    # Two labs, which number their reports alike.
    reports = reports.assign(facility=["Lab A", "Lab B"] * 300, report_id=[f"S{row // 2}" for row in range(600)])
    nights = nightly_feed(reports, 30, date(2024, 3, 1))
    desk = Desk(tmp_path / "nightly", url, audit_share=0.1)
    models = [desk.model]
    for number, night in enumerate(nights):
        command = ("ingest", desk.file(night), "--model", desk.model)
        if number == 0:  # Two at once, and before there is a casebook.
            (meeting := tmp_path / "meeting").mkdir()
            both = ("meet", "pipelines.jobs.daily.feed.open_casebook", meeting, *command)
            with interrupted(desk, *both) as first, interrupted(desk, *both) as second:
                assert [first.wait(300), second.wait(300)] == [0, 0], first.log.read_text() + second.log.read_text()
            assert sorted("Coded 0 new" in one.log.read_text() for one in (first, second)) == [False, True]
        if number == 10:  # With the messages and versions written, but not the decisions.
            with interrupted(desk, "kill", "ml_project.casebook.intake.versions.add_decisions", 1, *command) as killed:
                assert killed.wait(300) == -signal.SIGKILL
        desk.done(*command)
        if number == 19:
            desk.use(audit_share=0.1, thresholds={"site": 0.99, "histology": 0.5})
            models.append(desk.model)
    nightly = desk.export()
    at_once = []
    for number, model in enumerate(models):
        other = Desk(tmp_path / f"at once {number}")
        other.model = model
        other.ingest(*nights)
        at_once.append(other.export())
    by_the_first = nightly.model_digest == at_once[0].model_digest
    pd.testing.assert_frame_equal(
        nightly, pd.concat([at_once[0][by_the_first], at_once[1][~by_the_first]]).sort_index()
    )
    assert len(nightly) == 600 and 0 < by_the_first.mean() < 1 and (nightly.status == "withdrawn").sum() > 3

    answer_workbook(workbook := desk.review(), reports)
    desk.done("answer", workbook)
    assert sheet_of(desk.review()).empty and not desk.export().audit.any()
    assert len(desk.export("--tumors", "--since", "2000-01-01")) == len(desk.export("--tumors")) > 400
    desk.env["REGISTRY"] = url or f"sqlite:///{tmp_path}/registry.db"
    for options in ([], [], ["--since", "2000-01-01"]):
        desk.done("export", "--out", "sql:REGISTRY:codes", *options)
    assert len(pd.read_sql_table("codes", desk.env["REGISTRY"])) == 600
    desk.done("monitor")
    desk.done("erase", reports.patient_id[0], "--lab", "Lab A")
    assert len(desk.export()) < 600


@pytest.mark.slow
def test_a_planted_patient_reaches_no_store_page_or_log(tmp_path, capfd, caplog):
    desk = Desk(tmp_path / "desk", tracking=f"sqlite:///{tmp_path}/tracking/mlflow.db", audit_share=1)
    reports = generate(120, seed=6, registries=1).assign(facility="Lab A")
    reports = reports.assign(text=f"Patient {NAME}. " + reports.text, report_id=REPORT + reports.report_id)
    reports.loc[:3, ["patient_id", "facility"]] = [PATIENT, NAME]
    feed = nightly_feed(reports, 1, date(2024, 3, 1))[0] + f"MSH|^~\\&|{NAME}\rPID|1||{PATIENT}\rOBX|{NAME}"
    said = [desk.ingest(feed)]
    answer_workbook(workbook := desk.review(), reports.assign(site="C80", subsite="", grade=NAME), coder=NAME)
    said.append(desk.done("answer", workbook, desk.file(pd.DataFrame([{"report_id": REPORT, "site": NAME}]))))
    said.append(monitored := desk.done("monitor", "--out", tmp_path / "tracking/page.html", code=4))
    said.append(desk.done("erase", PATIENT + "?", code=2))
    run = desk.client.get_run(monitored.run_id)
    assert run.info.status == "FINISHED" and run.data.metrics["monitor/site/accuracy"] == 0
    page = next(desk.folder.rglob("monitor.html"))
    assert "Site is suspended at Lab A" in page.read_text() and "http" not in page.read_text().replace("http-equiv", "")
    assert files_holding(desk.folder, PLANTED)
    assert files_holding(tmp_path / "tracking", PLANTED) == files_holding(desk.folder / "mlruns", PLANTED) == []
    assert not holds(str([said, capfd.readouterr(), caplog.text]), PLANTED)
