"""Finished work is reused only for the same settings, and only while its result is whole."""

from pathlib import Path

import pytest
from pydantic import BaseModel

from pipelines.config.settings import Config
from pipelines.tracking import sources
from pipelines.tracking.lineage import STEPS, Lineage, settings_of
from pipelines.tracking.results import TrainResult
from pipelines.tracking.reuse import reuse_key

# These change no step's result, or reach a key by another way.
OUTSIDE_THE_KEYS = {
    "recipe": "only gives other settings their defaults",
    "promote_holdout": "chooses among finished rotations",
    "model_name": "its policy is an input of calibrate and evaluate",
    "execution": "the same work gives the same result anywhere",
    "data.sources": "the digest of what was read is in every key",
    "data.labels": "the same",
    "data.read": "the same",
}


def names(settings, prefix=""):
    for name, value in dict(settings).items():
        if isinstance(value, BaseModel | dict) and dict(value):
            yield from names(value, f"{prefix}{name}.")
        else:
            yield prefix + name


def test_every_setting_belongs_to_some_steps_key():
    keyed = {name for step in STEPS for name in names(settings_of(step, Config()))}
    unkeyed = set(names(Config())) - keyed
    excused = {name for name in unkeyed if any(f"{name}.".startswith(f"{one}.") for one in OUTSIDE_THE_KEYS)}
    assert len(keyed) > 40 and unkeyed == excused


def test_a_member_whose_weights_are_gone_is_trained_again_and_no_other(workspace, reports_file):
    config = workspace.config(training={"epochs": 1})
    first = workspace("prepare", "--data", reports_file, "--holdout", "R4", "--config", config)
    train = workspace("train", first.run_id).run_id
    trained = workspace.lineage(train, "train").members
    Path(trained[1].uri.removeprefix("file://")).unlink()
    result = workspace("aggregate", train)
    assert result.code == 2 and "have been deleted" in result.err and "from `train`" in result.err
    workspace.client.delete_run(trained[2].run_id)
    again = workspace.lineage(workspace("train", first.run_id).run_id, "train").members
    assert [again[index].run_id == trained[index].run_id for index in range(3)] == [True, False, False]
    assert again[1].digest == trained[1].digest


@pytest.mark.parametrize(
    ("path", "redone"),
    [
        ("ml_project/models/training/loop.py", {"member", "aggregate", "student", "calibrate", "evaluate"}),
        ("ml_project/distillation/students.py", {"student", "calibrate", "evaluate"}),
        ("ml_project/data/near_duplicates.py", {"prepare", "calibrate", "evaluate"}),
        ("ml_project/selection/decisions.py", {"calibrate", "evaluate"}),
        ("ml_project/selection/checks/codes.py", {"calibrate", "evaluate"}),
        ("ml_project/kernels/language/reader.py", {"calibrate", "evaluate"}),
        ("ml_project/tasks/terms/sites.csv", {"calibrate", "evaluate"}),
        ("ml_project/reading/formats/hl7.py", {"calibrate", "evaluate"}),
        ("pipelines/presentation/plots.py", {"evaluate"}),
    ],
)
def test_a_change_of_source_redoes_only_the_work_that_it_decides(path, redone, monkeypatch):
    def keys():
        sources.source_digest.cache_clear()
        return {
            work: reuse_key(work) for work in ("prepare", "member", "aggregate", "student", "calibrate", "evaluate")
        }

    before, digest = keys(), sources._digest
    with monkeypatch.context() as patch:
        patch.setattr(sources, "_digest", lambda file: "changed" if file == sources.ROOT / path else digest(file))
        after = keys()
    assert keys() == before
    assert {work for work in before if before[work] != after[work]} == redone


def test_every_place_in_a_key_exists_and_a_comment_changes_none():
    for places in sources.DECIDED_BY.values():
        assert [place for place in (*places[0], *places[1]) if not (sources.ROOT / place).exists()] == []
    assert sources.code_of(b'"""One."""\nx = 1') == sources.code_of(b'"""Two."""\r\n\r\nx = (1)  # why')
    assert sources.code_of(b"x = 1") != sources.code_of(b"x = 2")


def test_rotations_do_not_outlive_a_step_that_is_done_again():
    lineage = Lineage(config=Config(), rotations=["a", "b"])
    assert lineage.after("train", "run", TrainResult(members={})).rotations == ()
