"""Scoring in tasks gives what adding the members one by one gives."""

from collections import Counter
from functools import partial

import numpy as np
import pytest

from ml_project.data.prepared import Prepared
from ml_project.distillation.soft_labels import SoftLabels, compress, expand, teachers, write_soft_labels
from ml_project.ensemble import shards
from ml_project.ensemble.aggregation import Aggregation, in_aggregation_order
from ml_project.ensemble.members import Plan
from ml_project.ensemble.scoring import member_output
from pipelines.config.settings import build
from pipelines.tracking.lineage import folder_of


def random_weights(plan, member):
    classes = plan.classes(member).total
    shapes = {
        "embeddings": (plan.data.vocabulary_size, 4),
        "kernel_0": (2, 4, 8),
        "bias": (8,),
        "heads_kernel": (8, classes),
        "heads_bias": (classes,),
    }
    random = np.random.default_rng(member.seed)
    return {name: random.standard_normal(shape, np.float32) / 2 for name, shape in shapes.items()}


@pytest.mark.parametrize(
    ("ensemble", "tolerance"),
    [
        ({"members": 8}, 0),
        ({"members": 8, "aggregation": "vote"}, 0),
        ({"members": 9, "partition": "b", "groups": 2}, 0),
        # These are summed in twos, which rounds otherwise. A stored probability has 11 bits.
        ({"members": 33, "partition": "b", "groups": 2}, 1e-3),
    ],
)
def test_tasks_give_the_sums_of_one_member_after_another(prepared, monkeypatch, tmp_path, ensemble, tolerance):
    config = build({"ensemble": ensemble, "distillation": {"top_classes": 1000}}, prepared.config)
    plan = Plan(Prepared(folder_of(prepared.training)), config)
    data, rows = plan.data, np.arange(len(plan.data.tokens))
    monkeypatch.setattr(shards, "_SHARD_PROBABILITIES", len(rows) * data.classes.total * 2 // 3)
    loads = Counter()

    def weights_of(member):
        loads[member] += 1
        return random_weights(plan, member)

    write_soft_labels(plan, teachers(plan), partial(map, partial(shards.summed_outputs, plan, weights_of)), tmp_path)
    assert loads == dict.fromkeys(plan.members, 2)
    assert max(map(len, shards.bundles(plan.members))) == (2 if tolerance else 1)
    outputs = {member: member_output(plan, member, weights_of(member), data.tokens, rows) for member in plan.members}
    for fold, team in teachers(plan).items():
        aggregation = Aggregation(plan, team, len(rows))
        for member in in_aggregation_order(team):
            aggregation.add(member, outputs[member])
        expected = expand(data.classes, compress(data.classes, aggregation.soft_labels(), 1000), 1000)
        assert np.abs(SoftLabels(tmp_path, fold, data.classes)[rows] - expected).max() <= tolerance
