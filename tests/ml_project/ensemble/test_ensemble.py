import re
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ml_project.data.prepared import Prepared
from ml_project.distillation.soft_labels import compress, expand
from ml_project.ensemble.aggregation import Aggregation
from ml_project.ensemble.members import OTHER, PRECLASSIFIER, Member, Plan, bootstrap
from ml_project.ensemble.partitions import partition
from ml_project.ensemble.settings import LearningSettings
from ml_project.ensemble.training import class_weights
from ml_project.errors import InputError
from ml_project.tasks.classes import Classes
from pipelines.tracking.lineage import folder_of


@given(st.lists(st.integers(1, 1000), min_size=1, max_size=50), st.integers(2, 20))
def test_groups_are_runs_of_whole_sites(counts, most):
    groups = partition(np.array(counts), most)
    assert groups[0] == 0 and groups[-1] < most
    assert set(np.diff(groups)) <= {0, 1}


def test_the_partition_rule_gives_the_second_papers_table(test_data):
    rows = re.findall(
        r"(\d+)\t(C\d\d)\t([\d, \u2009\u00a0]+)\t", (test_data / "papers/partitioned-bagging.txt").read_text()
    )
    rows.sort(key=lambda row: row[1])
    assert len(rows) == 70
    counts = np.array([int(re.sub(r"\D", "", count)) for _, _, count in rows])
    assert partition(counts, 20).tolist() == [int(group) for group, _, _ in rows]


def test_a_bootstrap_draws_whole_patients():
    patient = np.repeat(np.arange(1000), 2)
    draws = np.bincount(bootstrap(np.arange(2000), patient, np.random.default_rng(0)), minlength=2000)
    assert draws.sum() == 2000 and np.array_equal(draws[::2], draws[1::2])
    assert (draws > 0).mean() == pytest.approx(0.632, abs=0.03)


def aggregated(outputs, seed=0, **settings):
    """`outputs` pairs each member's group with its probabilities for one report of a three-class task."""
    learning = LearningSettings(seed=seed, ensemble=settings)
    data = SimpleNamespace(classes=Classes({"site": "abc"}))
    plan = SimpleNamespace(data=data, ensemble=learning.ensemble, settings=learning, group_count=2)
    members = [Member(index, 0, "cnn", False, -1, group) for index, (group, _) in enumerate(outputs)]
    aggregation = Aggregation(plan, members, 1, deciding=True)
    for member, (_, output) in zip(members, outputs, strict=True):
        aggregation.add(member, np.array([output], np.float32))
    return aggregation.soft_labels()[0].tolist(), int(aggregation.decisions()[0, 0])


def test_mean_and_vote():
    outputs = [(None, [0.9, 0.1, 0]), (None, [0.4, 0.6, 0]), (None, [0.2, 0.5, 0.3])]
    assert aggregated(outputs) == (pytest.approx([0.5, 0.4, 0.1]), 0)
    assert aggregated(outputs, aggregation="vote") == (pytest.approx([1 / 3, 2 / 3, 0]), 1)


def test_tied_votes_follow_the_seed():
    tied = [(None, [0.9, 0.1, 0]), (None, [0.4, 0.6, 0])]
    winners = [aggregated(tied, seed, aggregation="vote")[1] for seed in range(20)]
    assert set(winners) == {0, 1}
    assert winners == [aggregated(tied, seed, aggregation="vote")[1] for seed in range(20)]


def test_model_a_drops_other_and_renormalises():
    outputs = [(0, [0.45, 0, 0]), (0, [0.45, 0, 0]), (1, [0, 0.4, 0.3]), (1, [0, 0.1, 0.1])]
    assert aggregated(outputs, partition="a") == (pytest.approx([0.5, 0.25 / 0.9, 0.2 / 0.9]), 1)
    assert aggregated(outputs[:2], partition="a")[1] == 0


def test_model_b_weighs_by_the_preclassifier_and_decides_in_one_group():
    outputs = [(PRECLASSIFIER, [0.4, 0.6]), (0, [1, 0, 0]), (1, [0, 0.4, 0.6])]
    assert aggregated(outputs, partition="b") == (pytest.approx([0.4, 0.24, 0.36]), 2)


@given(st.integers(0, 999), st.integers(1, 12))
def test_stored_soft_labels_lose_at_most_their_tail(seed, top):
    classes = Classes({"few": "ab", "many": "abcdefghij"})
    soft = classes.softmax(np.random.default_rng(seed).normal(size=(20, 12)).astype("float32") * 3)
    restored = expand(classes, compress(classes, soft, top), top)
    for head, back in zip(classes.split(soft).values(), classes.split(restored).values(), strict=True):
        tail = np.sort(head, axis=1)[:, ::-1][:, top:].sum(axis=1)
        assert (np.abs(head - back).sum(axis=1) / 2 <= tail + 1e-3).all()
        assert back.sum(axis=1) == pytest.approx(1, abs=1e-3)


def test_class_weights():
    classes, labels = Classes({"site": "ab"}), np.array([[0]] * 9 + [[1], [-1]])
    assert class_weights(classes, labels, 0).tolist() == [1, 1]
    assert class_weights(classes, labels, 1) == pytest.approx([5 / 9, 5])


@pytest.fixture
def data(prepared):
    return Prepared(folder_of(prepared.training))


def test_a_member_never_sees_its_fold_and_model_a_adds_other(data):
    plan = Plan(
        data, LearningSettings(ensemble={"partition": "a", "groups": 4, "sampling": "bootstrap", "other_reports": 50})
    )
    assert len(plan.members) == 12
    for member in plan.members:
        training_set = plan.training_set(member)
        assert member.fold not in data.fold[training_set.train]
        named = training_set.classes.name(training_set.labels[np.unique(training_set.train)])
        foreign = plan.group_of[np.unique(training_set.train)] != member.group
        assert 0 < foreign.sum() <= 50 and np.array_equal(named.site == OTHER, foreign)


def test_ensembles_grow_and_combine_without_changing_members(data):
    def roles(**settings):
        return [
            (m.seed, m.architecture, m.fold, m.co_occurrence)
            for m in Plan(data, LearningSettings(ensemble=settings)).members
        ]

    assert roles(members=16)[:8] == roles(members=8)
    assert set(roles(members=12, architecture="combo")) == {*roles(members=6), *roles(members=6, architecture="hcan")}
    with pytest.raises(InputError, match="at least 6"):
        roles(members=5, architecture="combo")
