"""Finished work is reused only for the same settings, and only while its result is whole."""

from pathlib import Path

from pydantic import BaseModel

from pipelines.config.settings import Config
from pipelines.tracking.lineage import STEPS, settings_of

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
    trained = workspace.lineage(workspace("train", first.run_id).run_id, "train").members
    Path(trained[1].uri.removeprefix("file://")).unlink()
    again = workspace.lineage(workspace("train", first.run_id).run_id, "train").members
    assert [again[index].run_id == trained[index].run_id for index in range(3)] == [True, False, True]
    assert again[1].digest == trained[1].digest
