import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binom, binomtest
from sklearn.metrics import f1_score

from benchmarks.threshold_bound import LABS, SPREADS, wrongly_set
from ml_project.statistics.bounds import (
    by_patient,
    effective_size,
    fewest_flawless,
    lower_bound,
    not_fewer_kept,
    reports_needed,
)
from ml_project.statistics.metrics import f1_scores
from ml_project.statistics.thresholds import Evidence, bounded_threshold, grid_threshold, retention_in_hindsight


def independent(score, correct, lab=None, eligible=None, settled=None):
    settled = np.zeros(len(score), bool) if settled is None else settled
    eligible = np.ones(len(score), bool) if eligible is None else eligible
    return Evidence(np.asarray(score, float), np.asarray(correct, bool), np.arange(len(score)), lab, eligible, settled)


@given(st.integers(0, 500), st.integers(1, 50))
def test_the_bound_is_clopper_pearson(right, wrong):
    expected = binomtest(right, right + wrong, alternative="greater").proportion_ci(0.95, "exact").low
    assert lower_bound(right, right + wrong) == pytest.approx(expected, abs=1e-9)


def test_reports_needed():
    assert fewest_flawless(0.97) == reports_needed(1.0, 0.97) == 99
    assert lower_bound(98, 98) < 0.97 <= lower_bound(99, 99)
    assert 130 < reports_needed(0.99, 0.97) < reports_needed(0.98, 0.97)
    assert reports_needed(0.96, 0.97) is None is reports_needed(float("nan"), 0.97)


def test_a_patient_counts_once():
    correct = np.arange(200) > 1
    assert by_patient(np.repeat(correct, 5), np.repeat(np.arange(200), 5)) == pytest.approx((198, 200))


@given(st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from("abce")), min_size=1))
def test_f1_matches_scikit_learn(pairs):
    labels, predicted = np.array(pairs, object).T
    expected = [f1_score(labels, predicted, average=average) for average in ("micro", "macro")]
    assert f1_scores(predicted, labels) == pytest.approx(expected)


# True accuracy of a report by its quantile (0 is the most confident), and the model's own belief.
CURVES = {
    "flat just below the target": (lambda q: np.full_like(q, 0.9699), lambda q: 1 - 0.3 * q),
    "flat just below, from an overconfident model": (lambda q: np.full_like(q, 0.9699), lambda q: 1 - 0.004 * q),
    "falling": (lambda q: 0.998 - 0.12 * q**2, lambda q: 1 - 0.06 * q**2),
    "falling, then flat just below": (lambda q: np.where(q < 0.15, 0.99, 0.966), lambda q: 1 - 0.004 * q),
}


def miss_rate(curve, reports, trials, reports_a_patient=1):
    """The share of trials whose threshold keeps a population that is less than 97% accurate, and the mean kept."""
    accuracy, belief = CURVES[curve]
    random, grid = np.random.default_rng(0), np.linspace(0, 1, 2001)
    misses, kept = 0, 0.0
    for _ in range(trials):
        quantile = random.random(reports)
        correct, patient = random.random(reports) < accuracy(quantile), np.arange(reports)
        evidence = independent(belief(quantile), correct).only(np.repeat(patient, reports_a_patient))
        if (threshold := bounded_threshold(evidence, 0.97, 0.1)) is not None:
            accepted = belief(grid) >= threshold
            misses += accuracy(grid)[accepted].mean() < 0.97
            kept += accepted.mean()
    return misses / trials, kept / trials


@pytest.mark.parametrize("curve", CURVES)
@pytest.mark.parametrize(("reports", "reports_a_patient"), [(600, 1), (3000, 1), (1500, 3)])
def test_thresholds_miss_the_target_in_at_most_5_percent_of_trials(curve, reports, reports_a_patient):
    trials = 3000 if curve.startswith("flat") else 400  # A flat curve misses nearly 5% of the time.
    assert miss_rate(curve, reports, trials, reports_a_patient)[0] <= 0.05


def test_thresholds_keep_reports_where_they_can():
    assert miss_rate("falling", 3000, 100)[1] > 0.6  # The most that is 97% accurate is 0.84.


def test_the_search_is_exactly_valid_at_its_first_step():
    """With too few reports for a second step the chance of a miss is a binomial tail."""
    passing = [
        wrong for wrong in range(9) if bounded_threshold(independent([0.9] * 300, np.arange(300) >= wrong), 0.97, 1)
    ]
    assert binom.cdf(max(passing), 300, 0.03) <= 0.05 < binom.cdf(max(passing) + 1, 300, 0.03)


def test_one_bad_facility_lowers_the_bound():
    score, correct = np.full(3000, 0.9), np.arange(3000) >= 60
    assert bounded_threshold(independent(score, correct, np.arange(3000) % 10), 0.97, 0.1) == 0.9
    assert bounded_threshold(independent(score, correct, np.arange(3000) // 300), 0.97, 0.1) is None


def test_few_labs_that_differ_seldom_set_a_wrong_threshold():
    assert wrongly_set(5, 0.02) <= 0.065


@pytest.mark.slow
@pytest.mark.parametrize("labs", LABS)
@pytest.mark.parametrize("spread", SPREADS)
def test_a_threshold_is_seldom_wrong_however_many_labs_differ(labs, spread):
    assert wrongly_set(labs, spread) <= 0.065


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 5)), min_size=1, max_size=60))
def test_reports_are_worth_no_more_for_other_labs_than_for_their_own(rows):
    correct, lab = map(np.array, zip(*rows, strict=True))
    size = effective_size(correct, lab, len(rows))
    assert 0 <= size < len(rows)
    assert (size > 0) == (len(set(lab)) > 1)


def test_settled_codes_do_not_vouch_for_the_ones_that_were_read():
    rows = np.arange(4000)
    settled, score = rows < 3400, np.where(rows < 3400, 1.0, 0.9)

    def threshold(wrong):
        return bounded_threshold(independent(score, ~wrong, settled=settled), 0.97, 0.1)

    assert threshold(rows >= 3995) == 0.9
    assert threshold(rows >= 3940) == 1.0  # 98.5% of all are right, but 90% of those that were read.
    assert threshold(rows < 400) is None


def test_the_search_does_not_start_where_even_flawless_reports_would_fail():
    rows = np.arange(1000)
    assert bounded_threshold(independent(1 - rows / 2000, rows >= 0, rows % 5), 0.97, 0.1) == 1 - 999 / 2000


def test_a_wrong_label_among_the_few_surest_does_not_cost_an_accurate_task_everything():
    rows = np.arange(1500)
    assert bounded_threshold(independent(0.97 - rows / 10_000, rows % 100 != 50, rows % 13), 0.97, 0.1) < 0.83


def test_a_task_with_few_labels_starts_where_some_errors_are_borne():
    rows = np.arange(2500)
    wrong = np.isin(rows, [10, 60, 110]) | ((rows > 400) & (rows % 30 == 0))
    evidence = independent(0.99 - rows / 5000, ~wrong)
    assert not evidence.supports(evidence.score[249], 0.97, 0.95)
    threshold = bounded_threshold(evidence, 0.97, 0.1)
    assert evidence.kept(threshold).sum() >= 300


def test_blocked_reports_are_never_kept_and_too_few_give_no_threshold():
    assert bounded_threshold(independent([0.9] * 148, [True] * 148, eligible=np.arange(148) < 98), 0.97, 0.1) is None
    assert (
        bounded_threshold(independent([0.9] * 149, np.arange(149) < 99, eligible=np.arange(149) < 99), 0.97, 0.1) == 0.9
    )
    assert bounded_threshold(independent([], []), 0.97, 0.1) is None


def test_the_papers_rule_takes_the_smallest_threshold():
    evidence = independent([0.2, 0.4005, 0.6, 0.8], [True, False, True, True])
    assert grid_threshold(evidence, 0.97) == 0.401
    assert grid_threshold(independent([0.5], [False]), 0.97) is None
    assert retention_in_hindsight(evidence, 0.97) == 0.5
    assert retention_in_hindsight(independent([0.5, 0.5], [True, False]), 0.97) == 0


def test_fewer_kept_must_be_significant_and_past_the_margin():
    patient, rival = np.arange(1000), np.arange(1000) < 800
    assert not_fewer_kept(patient < 775, rival, patient, 0.02)
    assert not not_fewer_kept(patient < 760, rival, patient, 0.02)
