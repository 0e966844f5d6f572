"""The parent is a small stored model. One lab has a habit that no text shows: it codes every prostate as 8480."""

import json

import numpy as np
import pandas as pd
import pytest

from ml_project.adaptation.adapt import Goal, adapted
from ml_project.adaptation.local_reports import LocalReports
from ml_project.coder.coder import Coder
from ml_project.coder.criteria import OTHER_LAB
from ml_project.coder.evidence import evidence_for
from ml_project.synthetic.corpus import generate
from ml_project.text.tokeniser import as_arrow
from registry.candidates import student_digest
from tests.support.casebooks import Desk, packaged, sheet_of, stored_coder

ODD, PLAIN = "R1-F1", "R1-F2"


def with_habit(table, lab=ODD):
    habit = (table.facility == lab) & (table.site == "C61")
    return table.assign(histology=table.histology.mask(habit, "8480"))


def adapt(parent, table, fitted=True, **goals):
    truth = table.assign(patient=pd.factorize(table.patient_id)[0]).reset_index(drop=True)
    local = LocalReports(parent, truth, [as_arrow(truth.text[:700]), as_arrow(truth.text[700:])], 5)
    goals |= dict.fromkeys(parent.acceptance.required, Goal(0.97, 0.1))
    coder, choices = adapted(parent, local, goals, fitted, 20)
    return coder.as_if_passed(), choices


def codes(coder, table, explain=False):
    return coder.code(table, explain).drop(columns="model_digest")


@pytest.fixture(scope="module")
def local():
    return generate(1500, seed=11, registries=1)


@pytest.fixture(scope="module")
def later():
    return generate(600, seed=12, registries=1)


@pytest.fixture(scope="module")
def parent():
    return stored_coder()


@pytest.fixture(scope="module")
def child(parent, local):
    return adapt(parent, with_habit(local))[0]


def test_it_keeps_more_and_learns_one_labs_habit(parent, child, later):
    before, after = parent.code(later), child.code(later)
    accepted = after.histology_accepted
    assert accepted.mean() > before.histology_accepted.mean() + 0.1
    assert (after.histology == with_habit(later).histology)[accepted].mean() >= 0.97
    prostates = later[later.site == "C61"]
    shares = [(child.code(prostates.assign(facility=lab)).histology == "8480").mean() for lab in (ODD, PLAIN)]
    assert shares[0] > 0.5 and shares[1] < 0.05


@pytest.mark.parametrize("lab", ["", "another lab"])
def test_a_lab_that_the_evidence_does_not_cover_is_coded_as_the_parent_codes_it(parent, child, later, lab):
    reports = later.head(100).assign(facility=lab)
    assert child.description.adaptations[0].withdrawn == ["histology"]
    pd.testing.assert_frame_equal(codes(child, reports, True), codes(parent.without(["histology"]), reports, True))


def test_a_reports_answer_does_not_depend_on_the_labs_of_the_others(child, later):
    reports = later.head(12).assign(facility=[ODD, "", PLAIN] * 4).set_axis([7, 7, *range(10, 0, -1)])
    alone = pd.concat(child.code(reports.iloc[[row]], True) for row in range(12))
    pd.testing.assert_frame_equal(child.code(reports, True), alone, check_exact=True)
    assert list(child.code(reports[:0], True)) == list(alone)


def test_explanations_and_the_registrars_evidence_are_of_the_corrected_head(child, later):
    reports = later[later.site == "C61"].head(8).assign(facility=[ODD, ""] * 4)
    found = child.code(reports, explain=True)
    evidence = evidence_for(child, reports.text.tolist(), reports.facility.tolist(), [["histology"]] * 8)
    assert set(found.histology) == {"8140", "8480"}
    assert list(found.histology_top3.str[:4]) == list(found.histology)
    assert [one.likely["histology"][0] for one in evidence] == list(found.histology)


def test_it_is_stored_whole_with_its_parent_and_is_still_the_same_student(parent, child, later, tmp_path):
    child.save(tmp_path)
    loaded = Coder.load(tmp_path, passed=True)
    assert loaded.digest == child.digest != parent.digest and student_digest(loaded) == student_digest(parent)
    pd.testing.assert_frame_equal(loaded.code(later), child.code(later))
    pd.testing.assert_frame_equal(codes(loaded.parent().as_if_passed(), later), codes(parent, later))


def test_a_model_of_format_2_opens_with_its_digest(parent, tmp_path):
    parent.save(tmp_path)
    stored = json.loads((tmp_path / "coder.json").read_text())
    assert stored["format"] == 3 and not {"labs", "adaptations"} & set(stored)
    (tmp_path / "coder.json").write_text(json.dumps(stored | {"format": 2}))
    loaded = Coder.load(tmp_path)
    assert loaded.packaged_digest == loaded.digest == parent.digest


def test_adapting_again_adds_a_lab_and_keeps_what_was_learned_of_the_others(child, later):
    newcomer = with_habit(generate(600, seed=13, registries=1).assign(facility="new"), "new")
    again, choices = adapt(child, newcomer)
    prostates = later[later.site == "C61"].assign(facility="new")
    assert choices["histology"].evidence == "local" and (again.code(prostates).histology == "8480").mean() > 0.9
    earlier = later[later.site != "C61"]
    kept = codes(child.without(again.description.adaptations[-1].withdrawn), earlier)
    pd.testing.assert_frame_equal(codes(again, earlier), kept)


@pytest.mark.parametrize("fitted", [True, False])
def test_too_few_reports_leave_the_parents_decisions_and_say_what_is_needed(parent, local, later, fitted):
    coder, choices = adapt(parent, local.head(90), fitted)
    assert {choice.evidence for choice in choices.values()} == {"parent"}
    assert "more labelled reports" in choices["site"].shortfall
    pd.testing.assert_frame_equal(codes(coder, later), codes(parent, later))


def test_a_threshold_that_is_shown_wrong_is_used_at_no_lab(parent, local, later):
    coder, choices = adapt(parent, local.assign(behavior=local.behavior.mask(local.index % 8 == 0, "1")), False)
    assert choices["behavior"].parent_is_wrong and list(coder.network.weights) == list(parent.network.weights)
    assert not any(coder.code(later.assign(facility=lab)).behavior_accepted.any() for lab in (PLAIN, ""))


def test_reports_that_name_no_lab_give_thresholds_for_every_report(parent, local, later):
    coder, _ = adapt(parent, local.assign(facility=""))
    kept = [one.code(later.text).histology_accepted.mean() for one in (parent, coder)]
    assert coder.description.adaptations[0].labs is None and kept[1] > kept[0] + 0.1


def test_reports_that_may_only_train_set_no_threshold_and_vouch_for_no_lab(parent, local, child):
    table = local.assign(train_only=local.index >= 90).head(600)
    table.loc[500:, "facility"] = "never audited"
    table.loc[:3, "facility"] = "few patients"
    coder, choices = adapt(parent, table)
    assert set(coder.description.adaptations[0].labs) <= set(child.description.labs_by_stage[1])
    assert all(choice.threshold is None for choice in choices.values())


def test_known_labs_thresholds_are_not_borrowed_even_after_adapting(parent, local, later):
    known = Coder(parent.description.model_copy(update={"labs": [PLAIN]}), parent.network.weights, passed=True)
    with_few, _ = adapt(known, local.head(90), False)
    for coder in (known, with_few):
        found = coder.code(later.assign(facility=np.resize([PLAIN, ODD, ""], len(later))))
        others = found[found.facility != PLAIN]
        assert set(others.decision) == {"review"} and others.reason.str.contains(OTHER_LAB, regex=False).mean() > 0.8
        assert found.site_accepted[found.facility == PLAIN].mean() > 0.8
    assert adapt(known, local.head(500), False)[0].code(later.assign(facility=ODD)).site_accepted.mean() > 0.8


def test_a_target_for_whole_reports_gets_a_local_threshold_if_the_parent_has_none(parent, local, later):
    coder, choices = adapt(parent, local.head(600), False, whole_report=Goal(0.999, 0.1))
    found = coder.code(later)
    assert choices["whole_report"].evidence == "local" and "auto" not in set(found.decision)
    assert found.site_accepted.mean() > 0.5


def test_ingest_and_the_workbook_go_by_the_lab_and_a_suspension_holds_at_every_lab(child, later, tmp_path):
    desk = Desk(tmp_path / "desk")
    desk.model = packaged(child, tmp_path / "model")
    reports = later[later.site == "C61"].head(20).assign(facility=[ODD, "another lab"] * 10)
    desk.ingest(reports[["report_id", "patient_id", "facility", "text"]])
    columns = ["histology", "histology_accepted"]
    found, expected = (table.set_index("report_id")[columns] for table in (desk.export(), child.code(reports)))
    pd.testing.assert_frame_equal(found.loc[expected.index], expected, check_dtype=False)
    assert set(sheet_of(desk.review()).facility) == {ODD, "another lab"}
    assert not child.without(["histology"]).code(later).histology_accepted.any()


def test_predict_says_how_many_reports_are_from_labs_that_are_not_covered(parent, later, tmp_path):
    desk, known = Desk(tmp_path / "desk"), parent.description.model_copy(update={"labs": [PLAIN]})
    model = packaged(Coder(known, parent.network.weights), tmp_path / "model")
    reports = desk.file(later.head(9)[["text"]].assign(facility=[PLAIN, ODD, ""] * 3))
    said = desk.done("predict", reports, "--model", model, "--out", "codes.csv").err
    assert "6 reports went to review because their `facility`" in said
