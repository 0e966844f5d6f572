from dataclasses import replace

import lxml.html
import pytest

from ml_project.coder.knowledge import FEW_PATIENTS
from ml_project.selection.checks.diagnosis import amended
from pipelines.presentation.card import model_card
from registry.candidates import run_test
from registry.packages.loading import load
from registry.policy import Policy
from registry.promotion import Decision


@pytest.fixture(scope="module")
def lineage(promoted):
    return promoted.lineage(promoted.result.run_id)


@pytest.fixture(scope="module")
def test(lineage):
    return run_test(load(lineage.package.source), "R4", lineage.holdout)


def card(promoted, lineage, test):
    decision = Decision("passed", [], Policy(), test, 1, "1")
    return lxml.html.fromstring(model_card(promoted.client, lineage, decision, []))


def test_the_card_counts_what_the_model_learned_from_and_what_the_checks_stopped(promoted, lineage, test, reports):
    page, learned = card(promoted, lineage, test), reports[reports.registry != "R4"]
    knowledge = page.get_element_by_id("knowledge").text_content()
    assert f"{len(learned):,} reports, of 2007 to " in knowledge
    for names in (learned.histology, learned.facility, learned.date.str[:4]):
        assert f"{names.mode()[0]} ({names.value_counts().max():,})" in knowledge
    rare = learned.groupby("histology").patient_id.nunique().idxmin()
    assert f"{rare} (" not in knowledge and FEW_PATIENTS in knowledge
    stopped = dict(row.xpath("td/text()")[:2] for row in page.xpath("//*[@id='stopped']//tbody/tr"))
    assert int(stopped[amended.reason]) == test.predictions.reason.str.contains(amended.reason).sum() > 0
    assert "one class" not in page.get_element_by_id("verdict").text_content()


def test_a_task_of_one_class_and_a_lab_below_the_target_are_named_beside_the_verdict(promoted, lineage, test):
    lab = test.truth.facility.mode()[0]
    truth = test.truth.assign(behavior="3", site=test.truth.site.mask(test.truth.facility == lab, "C80"))
    verdict = card(promoted, lineage, replace(test, truth=truth)).get_element_by_id("verdict").text_content()
    assert "behavior: one class has 100.0% of the held-out labels" in verdict
    assert f"site: at the lab {lab}, 0.0% of" in verdict and verdict.count("site: at the lab") == 1
