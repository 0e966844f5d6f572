import re

import numpy as np
import pandas as pd
import pytest

from ml_project.selection.decisions import Acceptance
from registry import gates
from registry.gates import Test
from registry.policy import Policy

SITE_ONLY = Acceptance(thresholds={"site": 0.5}, required=["site"])


def made(right, wrong, abstained, name="R1", acceptance=SITE_ONLY, **truth):
    total = right + wrong + abstained
    accepted = np.arange(total) < right + wrong
    codes = ["C50"] * right + ["C18"] * (wrong + abstained)
    predictions = pd.DataFrame(
        {"site": codes, "site_accepted": accepted, "decision": np.where(accepted, "auto", "review")}
    )
    labels = pd.DataFrame({"site": ["C50"] * total, "patient": np.arange(total) + 10_000 * int(name[1])} | truth)
    return Test(name, predictions, labels, acceptance)


@pytest.mark.parametrize(
    ("test", "gate", "why"),
    [
        (made(970, 30, 0), "passed", ""),
        (made(969, 31, 0), "refused", "96.9%"),
        (made(59, 0, 0), "passed", ""),
        (made(58, 0, 0), "insufficient", "58 labelled"),
        (made(98, 2, 100), "insufficient", "lower bound"),
        (made(99, 0, 901), "refused", "retention 9.9%"),
        (made(0, 0, 500), "refused", "retention 0.0%"),
        (made(500, 0, 0, patient=np.arange(500) % 20), "insufficient", "20 patients"),
        (made(500, 0, 0, site=[""] * 500), "insufficient", "no labels"),
        (made(500, 0, 0, site=["C99"] * 500), "refused", "0.0%"),
        (made(500, 0, 0, reportable=["1"] * 450 + ["0"] * 50), "refused", "90.0%"),
        (made(500, 0, 0, acceptance=SITE_ONLY.model_copy(update={"advisory": ["site"]})), "refused", "advisory"),
    ],
)
def test_verdicts(test, gate, why):
    findings = gates.on_holdout(test, Policy())
    assert gates.verdict(findings) == gate
    assert why in "".join(map(str, findings))


def test_whole_reports_are_gated_only_if_the_policy_says_so():
    test = made(975, 25, 0)
    assert not gates.on_holdout(test, Policy())
    assert [finding.task for finding in gates.on_holdout(test, Policy(whole_report_accuracy=0.99))] == ["whole_report"]


def test_rotations_must_pass_pooled_and_none_may_be_significantly_low():
    good = made(2000, 10, 0)
    assert not gates.across_rotations([good, made(193, 7, 0, "R2")], good, Policy())
    assert "at R2" in str(gates.across_rotations([good, made(180, 20, 0, "R2")], good, Policy())[0])
    slightly_low = [made(290, 10, 0, f"R{number}") for number in range(1, 6)]
    assert [finding.why[:19] for finding in gates.across_rotations(slightly_low, good, Policy())] == [
        "over all registries"
    ]


def test_the_production_model_counts_only_where_it_is_accurate_and_did_not_train():
    student, everywhere = made(600, 0, 400), np.ones(1000, bool)
    assert gates.against(student, made(900, 0, 100), everywhere, Policy())
    assert not gates.against(student, made(610, 0, 390), everywhere, Policy())
    assert not gates.against(student, made(850, 50, 100), everywhere, Policy())
    assert not gates.against(student, made(900, 0, 100), ~everywhere, Policy())


def test_a_figure_is_rounded_down_and_a_target_not_at_all():
    (finding,) = gates.on_holdout(made(9749, 251, 0), Policy(accuracy=0.975))
    assert finding.why == "accuracy 97.4% on 10,000 accepted reports is below 97.5%"


def test_too_wide_a_bound_says_how_many_more_reports_would_do():
    (finding,) = gates.on_holdout(made(98, 2, 100), Policy())
    more = int(re.search(r"about (\d+) more labelled", finding.why)[1])
    assert 50 < more < 200
    assert not gates.on_holdout(made(196, 4, 200), Policy())


def test_unpaired_organs_do_not_carry_the_sides_through_the_gate():
    def with_wrong_sides(wrong):
        codes = ["0"] * 900 + ["1"] * 100
        predictions = pd.DataFrame({"laterality": codes, "laterality_accepted": True})
        truth = pd.DataFrame({"laterality": codes[: 1000 - wrong] + ["2"] * wrong, "patient": range(1000)})
        return gates.on_holdout(Test("R1", predictions, truth, Acceptance(thresholds={"laterality": 0.5})), Policy())

    assert not with_wrong_sides(0)
    assert "where it gives a side, accuracy 85.0%" in str(with_wrong_sides(15)[0])


def test_making_a_task_advisory_is_a_loss():
    student = made(0, 0, 1000, acceptance=SITE_ONLY.model_copy(update={"advisory": ["site"]}))
    findings = gates.against(student, made(900, 0, 100), np.ones(1000, bool), Policy())
    assert str(findings[0]) == "site: keeps 0.0% of the reports, where R1 keeps 90.0%"


def test_coding_fewer_reports_in_full_is_a_loss():
    rival, student = made(900, 0, 100), made(900, 0, 100)
    student.predictions["decision"] = "partial"
    (finding,) = gates.against(student, rival, np.ones(1000, bool), Policy())
    assert str(finding) == "whole_report: keeps 0.0% of the reports, where R1 keeps 90.0%"


def test_a_comparison_needs_labelled_reports_that_are_new_to_the_rival():
    test, rows = made(900, 0, 100), np.arange(1000)
    assert gates.not_compared(test, test, rows < 99, Policy()) == ["site"]
    assert gates.not_compared(test, test, rows < 100, Policy()) == []
    assert gates.not_compared(made(500, 0, 0, site=[""] * 500), test, rows[:500] >= 0, Policy()) == ["site"]
