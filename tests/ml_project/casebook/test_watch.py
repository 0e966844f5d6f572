from datetime import date, datetime

import numpy as np
import pandas as pd
import pytest
from scipy.stats import mannwhitneyu, norm, rankdata

from benchmarks.alarms import codes_until_suspended, has_false_alarm
from ml_project.casebook.intake.coding import SUSPENDED
from ml_project.casebook.watch.accuracy import failing_streams
from ml_project.casebook.watch.drift import NEW_LAB, SIGNS, departure, started_late
from ml_project.casebook.watch.look import look
from ml_project.casebook.watch.measures import Lab, Stream
from ml_project.casebook.watch.totals import ALL_LABS, SMALL_LABS, totals_of
from ml_project.statistics.alarms import shift_scores
from ml_project.statistics.percentages import percent
from ml_project.synthetic.corpus import generate
from pipelines.presentation.monitor import page
from tests.support.casebooks import Desk

REPORTS = generate(900, seed=4, registries=1).drop_duplicates("patient_id").assign(facility="A", date="2016-05-04")


def totals(desk):
    with desk.casebook() as casebook:
        return totals_of(look(casebook, 0.97))


def test_false_alarms_are_rare_and_a_fall_to_85_percent_is_soon_found():
    rng = np.random.default_rng(0)
    assert np.mean([has_false_alarm(50_000, rng) for _ in range(100)]) <= 0.05
    assert np.median([codes_until_suspended(50_000, 0.85, rng) for _ in range(200)]) <= 100


def test_one_bad_lab_is_suspended_alone_and_a_small_fall_everywhere_suspends_all():
    def failing(labs, error_rates, **measures):
        wrong = np.random.default_rng(0).random(len(labs)) < error_rates
        codes = pd.DataFrame({"facility": labs.astype(str), "wrong": wrong, "time": datetime(2024, 1, 1)})
        codes = codes.assign(model=1, registry="", task="site", change=5, draw=0.01, chance=0.02)
        return failing_streams(codes, 0.97, set(), measures.get("lifted", {}), datetime(2024, 2, 1))

    labs = np.arange(3000) % 30
    bad = Stream(1, "site", Lab("", "0"))
    assert failing(labs, np.where(labs == 0, 0.9, 0.02)) == [bad]
    assert failing(labs, np.where(labs == 0, 0.9, 0.02), lifted={bad: 6}) == []
    assert failing(labs, 0.06) == [Stream(1, "site", None)]


def test_shift_scores_of_ranks_are_mann_and_whitneys():
    values = np.random.default_rng(0).integers(5, size=700) / 4
    latest = np.array([50, 400])
    for recent, score in zip(latest, shift_scores(rankdata(values), latest), strict=True):
        expected = mannwhitneyu(values[-recent:], values[:-recent], use_continuity=False, alternative="greater")
        assert norm.sf(score) == pytest.approx(expected.pvalue)


def test_drift_needs_a_real_change_and_a_new_lab_more_than_a_quiet_start():
    rng = np.random.default_rng(0)
    usual = {sign: rng.binomial(5, 0.6, 1500) / 5 for sign in SIGNS}
    assert not any(departure({sign: values[:end] for sign, values in usual.items()}) for end in range(0, 1500, 25))
    fallen = np.append(usual["retention"][:1000], rng.binomial(5, 0.5, 500) / 5)
    assert "fields accepted" in departure(usual | {"retention": fallen})
    arrivals = np.full(30, 100)
    assert started_late(arrivals, np.append(np.zeros(28), [4, 4]))
    assert not any(started_late(arrivals, rng.poisson(0.3, 30) + (np.arange(30) == 29)) for _ in range(200))


def test_an_empty_casebook_has_a_page(desk):
    assert "no reports yet" in page(totals(desk), 0.97, date(2016, 6, 2))


def test_a_suspension_holds_at_its_lab_until_it_is_lifted_or_the_model_changes(tmp_path, monkeypatch):
    desk = Desk(tmp_path, audit_share=1)
    reports = REPORTS[:160].assign(facility=["A", "<B>"] * 80)
    nights = iter(np.split(np.arange(80, 160), 4))

    def next_night():
        desk.ingest(reports.iloc[next(nights), :6])
        rows = desk.export()[-20:]
        return rows.groupby("facility")[["site_accepted", "behavior_accepted"]].any().all(axis=1).to_dict(), rows

    desk.ingest(reports.iloc[:80, :6])
    wrong = reports[:80].assign(site=reports.site.mask(reports.facility == "<B>", "C80"))
    abstracts = desk.file(wrong[["report_id", "facility", "site"]])
    desk.done("answer", abstracts)
    assert totals(desk).accuracy.empty and not totals(desk).alarms
    desk.done("answer", abstracts, "--blind")
    found = totals(desk)
    assert [(alarm.lab_name, alarm.task) for alarm in found.alarms] == [("<B>", "site")]
    accuracy = found.accuracy.set_index("lab").accuracy
    assert accuracy["<B>"] == 0 < accuracy[ALL_LABS] < 0.9 < accuracy["A"]
    html = page(found, 0.97, date(2016, 6, 2))
    assert "<B>" not in html and "Site is suspended at &lt;B&gt;" in html
    assert f"May 2016: {percent(found.volume.auto.sum() / 80)} of 80 reports" in html

    accepted, rows = next_night()
    assert accepted == {"<B>": False, "A": True} and rows.reason.str.contains(f"site: {SUSPENDED}").any()
    suspended_model = desk.model
    desk.use(audit_share=0.9)
    assert next_night()[0] == {"<B>": True, "A": True} and not totals(desk).alarms
    desk.model = suspended_model
    monkeypatch.setattr("ml_project.coder.coder.checks_digest", lambda: "of the next release")
    assert next_night()[0] == {"<B>": False, "A": True}
    assert len(totals(desk).alarms) == 1
    desk.done("lift", "--task", "site", "--lab", "<B>", code=2)
    desk.done("lift", "--task", "site", "--lab", "A", "--reason", "x", code=2)
    desk.done("lift", "--task", "site", "--lab", "<B>", "--reason", "The abstracts were wrong")
    assert not totals(desk).alarms and next_night()[0] == {"<B>": True, "A": True}


def test_drift_raises_a_labs_audit_share_until_there_is_evidence(tmp_path, monkeypatch):
    desk = Desk(tmp_path, audit_share=0.02)
    desk.ingest(REPORTS.iloc[:280, :6])
    assert not totals(desk).alarms
    changed = REPORTS.assign(text=REPORTS.text + " Qq zz xx ww vv kk." * 3)
    tiny = REPORTS[400:401].assign(facility="Zebulonquist")
    desk.ingest(pd.concat([changed[280:380], REPORTS[380:400].assign(facility="New"), tiny]).iloc[:, :6])
    found = totals(desk)
    why = {alarm.lab_name: alarm.why for alarm in found.alarms}
    assert why.keys() == {"A", "New"} and "unknown words" in why["A"] and why["New"] == NEW_LAB
    html = page(found, 0.97, date(2016, 6, 2))
    auto = (desk.export().decision == "auto").sum()
    assert "Zebulonquist" not in html and SMALL_LABS in html and found.volume.auto.sum() == auto

    desk.ingest(changed.iloc[401:601, :6])
    later = desk.export()[-200:]
    assert 25 < later.audit.sum() < 55 and later.site_accepted.any()
    monkeypatch.setattr("ml_project.casebook.watch.look.AUDITS_FOR_EVIDENCE", 25)
    desk.done("answer", desk.file(REPORTS[401:601][["report_id", "facility", "site"]]), "--blind")
    for _ in range(2):
        assert [alarm.lab_name for alarm in totals(desk).alarms] == ["New"]
    desk.done("lift", "--lab", "New", "--reason", "Known to us")
    assert not totals(desk).alarms
