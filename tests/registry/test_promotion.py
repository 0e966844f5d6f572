"""History, rollback, policy and tampering, on copies of one promoted run."""

import json
import shutil
import uuid
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import mlflow.pyfunc
import pandas as pd
import pytest

from ml_project.coder.coder import Coder
from ml_project.coder.package import ChangedModelError, certify, seal
from ml_project.data import text_file
from ml_project.data.prepared import Prepared
from ml_project.errors import InputError
from ml_project.storage.store import fetch
from pipelines.tracking.models import load_model
from registry.entries import Entry
from registry.history import Ledger
from registry.policy import Policy
from tests.support.processes import race
from tests.support.students import Students
from tests.support.workspace import Workspace


@pytest.fixture(scope="module")
def promoted(promoted):
    """The same stores, under an experiment of its own."""
    workspace = Workspace(promoted.folder, MLFLOW_EXPERIMENT_NAME="promotion")
    workspace.result = promoted.result
    return workspace


@pytest.fixture(scope="module")
def students(promoted):
    return Students(promoted, promoted.result.run_id)


@pytest.fixture
def model(promoted, students):
    """A model name of its own, and the commands on it."""
    name = f"model-{uuid.uuid4().hex[:8]}"

    def command(*arguments):
        return promoted(*arguments, "--model-name", name)

    def set_policy(**figures):
        (promoted.folder / f"{name}.yaml").write_text(json.dumps(figures))
        return command("policy", "--set", f"{name}.yaml", "--reason", "agreed with the registry")

    ledger = Ledger(promoted.client, name)
    return SimpleNamespace(
        name=name,
        ledger=ledger,
        command=command,
        set_policy=set_policy,
        promote=lambda student, *rotations: students.promote(student, name, rotations),
        actions=lambda: [entry.action for entry in ledger.read().entries],
        aliases=lambda: {key: str(value) for key, value in promoted.client.get_registered_model(name).aliases.items()},
    )


@pytest.fixture
def predict(promoted, reports, tmp_path):
    reports.head(5).to_csv(tmp_path / "new.csv", index=False)
    return lambda uri: promoted("predict", tmp_path / "new.csv", "--model", uri, "--out", tmp_path / "codes.csv")


@contextmanager
def edited(path, change):
    before = path.read_bytes()
    path.write_bytes(change(before))
    try:
        yield
    finally:
        path.write_bytes(before)


def flip_a_bit(content):
    middle = len(content) // 2
    return content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]


def weights_in(source):
    return next(Path(source, "artifacts").rglob("*.npz"))


def test_history_says_who_did_what_on_which_figures(model, students, monkeypatch):
    monkeypatch.setenv("MLFLOW_TRACKING_USERNAME", "gate")
    assert model.promote(students.best).version == "1"
    assert model.promote(students.mute).gate == "refused"
    promoted, refused = model.ledger.read().entries
    assert (promoted.action, refused.action, refused.who) == ("promoted", "refused", "gate")
    assert promoted.figures["site"][1] >= 0.97 and "below the floor" in refused.note
    shown = model.command("history").out
    assert "gate  promoted  version 1" in shown and "gate  refused" in shown and "site: kept" in shown
    assert model.aliases() == {"production": "1"}


def test_an_entry_cannot_be_replaced(model):
    stale = model.ledger.read()
    assert model.ledger.append(Entry(action="policy", policy=Policy(), note="first"), stale)
    assert not model.ledger.append(Entry(action="policy", policy=Policy(), note="second"), stale)
    assert [entry.note for entry in model.ledger.read().entries] == ["first"]


def test_promoting_the_same_student_again_changes_nothing(model, students):
    assert [model.promote(students.best).version for _ in range(2)] == ["1", "1"]
    assert model.actions() == ["promoted"]


def test_a_student_that_keeps_fewer_reports_than_production_is_refused(model, students):
    assert model.promote(students.timid).gate == "passed"
    assert model.promote(students.best).gate == "passed"
    decision = model.promote(students.timid)
    assert decision.gate == "refused" and "where the production model keeps" in str(decision.findings[0])
    assert decision.tries == 2
    assert model.aliases() == {"production": "2", "previous": "1"}


def test_the_loser_of_a_race_is_judged_against_the_winner(model, students, monkeypatch):
    append = Ledger.append

    def overtaken(ledger, entry, after):
        monkeypatch.setattr(Ledger, "append", append)
        model.promote(students.best)
        assert entry.action == "promoted"
        return append(ledger, entry, after)

    monkeypatch.setattr(Ledger, "append", overtaken)
    assert model.promote(students.timid).gate == "refused"
    assert model.actions() == ["promoted", "refused"] and model.aliases() == {"production": "1"}
    assert len(list(Path(model.ledger.read().production.source).parent.iterdir())) == 1


@pytest.mark.slow
def test_promotions_race_in_real_processes(model, students, promoted):
    codes = race(promoted, model.name, [students.lineage.runs["evaluate"], students.evaluated(students.timid)])
    assert (codes, model.actions()) in [([0, 3], ["promoted", "refused"]), ([0, 0], ["promoted", "promoted"])]
    in_production = promoted.client.get_model_version_by_alias(model.name, "production")
    assert in_production.tags["model_digest"] == students.best.model_digest


def test_a_promotion_that_stopped_after_its_entry_is_finished_by_the_next(model, students, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Ledger, "claim_version", lambda *_: 1 / 0)
        model.promote(students.best)
    assert "`production` is not on the model of entry 0" in model.command("history").out
    assert model.promote(students.best).version == "1"
    assert model.actions() == ["promoted"] and model.aliases() == {"production": "1"}


def test_rollback_returns_only_to_a_sound_version_that_passed(model, students, promoted):
    assert model.command("rollback").code == 2
    model.promote(students.timid)
    assert "no earlier version" in model.command("rollback").err
    model.promote(students.best)
    by_hand = promoted.client.create_model_version(model.name, students.mute.source)
    assert "never passed" in model.command("rollback", "--version", by_hand.version).err
    with edited(weights_in(model.ledger.read().entries[0].source), flip_a_bit):
        assert "have changed" in model.command("rollback").err
    assert model.aliases() == {"production": "2", "previous": "1"}
    assert "restart any that serves" in model.command("rollback", "--reason", "errors in the audit").out
    assert model.aliases() == {"production": "1", "previous": "2"}
    assert "rolled back  version 1\n     errors in the audit" in model.command("history").out
    assert model.command("rollback", "--version", 2).code == 0
    assert model.aliases() == {"production": "2", "previous": "1"}


def test_the_policy_decides_and_changes_only_on_the_record(model, students, promoted):
    assert model.set_policy(accuracy=0).code == 2 and model.set_policy(acuracy=0.9).code == 2
    assert "--reason" in model.command("policy", "--set", f"{model.name}.yaml").err
    assert "retention: 0.9" in model.set_policy(retention=0.9).out
    promoted.client.set_registered_model_tag(model.name, "policy", Policy().model_dump_json())
    assert model.promote(students.timid).gate == "refused"
    model.set_policy(retention=0.1)
    assert model.promote(students.timid).gate == "passed"
    assert model.actions() == ["policy", "refused", "policy", "promoted"]


def test_a_metric_edited_by_hand_does_not_pass(model, students, promoted):
    run_id = students.evaluated(students.mute)
    for name in promoted.client.get_run(run_id).data.metrics:
        promoted.client.log_metric(run_id, name, 1.0, step=1)
    promoted.client.set_tag(run_id, "gate", "passed")
    assert model.command("promote", run_id).code == 3
    assert model.actions() == ["refused"]


def test_a_model_or_hold_out_changed_after_the_test_does_not_pass(model, students):
    run_id = students.lineage.runs["evaluate"]
    held_out = next(Path(students.best.test_data.location).glob("*.parquet"))
    for path in (weights_in(students.best.source), held_out):
        with edited(path, flip_a_bit):
            result = model.command("promote", run_id)
        assert result.code == 2 and "changed" in result.err
    assert model.actions() == []


@pytest.mark.parametrize("fields", [("source",), ("source", "package_digest", "model_digest"), ("model_digest",)])
def test_an_edited_step_record_does_not_pass(model, students, promoted, fields):
    def name_another(content):
        record = json.loads(content)
        record["package"].update({field: getattr(students.timid, field) for field in fields})
        return json.dumps(record).encode()

    run = promoted.client.get_run(students.lineage.runs["evaluate"]).info
    with edited(Path(run.artifact_uri, "step.json"), name_another):
        assert model.command("promote", run.run_id).code == 2
    assert model.actions() == []


@pytest.mark.parametrize("part", ["*.npz", "coder/*.json", "code/ml_project/selection/screen/lexicon.py", "conda.yaml"])
def test_a_changed_model_loads_through_no_door(model, students, predict, part):
    model.promote(students.best)
    source = model.ledger.read().production.source
    in_run = f"runs:/{model.ledger.run_id()}/models/{Path(source).name}"
    doors = (f"models:/{model.name}@production", f"models:/{model.name}/1", in_run, source)
    with edited(next(Path(source).rglob(part)), lambda content: content + b"\n"):
        for door in doors:
            assert "have changed" in predict(door).err
        with pytest.raises(Exception, match="have changed"):
            mlflow.pyfunc.load_model(doors[0])
    assert predict(doors[0]).code == 0


def test_a_model_swapped_with_its_seals_and_tags_does_not_load(model, students, promoted, predict):
    model.promote(students.best)
    source = Path(model.ledger.read().production.source)
    shutil.copytree(students.mute.source, source, dirs_exist_ok=True)
    certify(source, seal(source))
    promoted.client.set_model_version_tag(model.name, "1", "package_digest", seal(source))
    assert str(ChangedModelError()) in predict(f"models:/{model.name}@production").err
    assert "missing or have changed" in str(model.promote(students.timid).findings[0])
    assert model.promote(students.best).version == "2"


def test_missing_files_stop_a_promotion_rather_than_waive_the_comparison(model, students, predict):
    model.promote(students.best)
    shutil.rmtree(model.ledger.read().production.source)
    assert "no model files" in predict(f"models:/{model.name}@production").err
    decision = model.promote(students.timid)
    assert decision.gate == "insufficient" and "compare_from_version: 2" in str(decision.findings[0])
    model.set_policy(compare_from_version=2)
    assert model.promote(students.timid).version == "2"


@pytest.mark.parametrize("deleted", ["alias", "version", "model"])
def test_the_registry_is_rebuilt_from_the_history(model, students, promoted, predict, deleted):
    model.promote(students.best)
    client = promoted.client
    {
        "alias": lambda: client.delete_registered_model_alias(model.name, "production"),
        "version": lambda: client.delete_model_version(model.name, "1"),
        "model": lambda: client.delete_registered_model(model.name),
    }[deleted]()
    assert "`production` is not on" in model.command("history").out
    assert model.promote(students.timid).gate == "refused"
    assert predict(f"models:/{model.name}@production").code == 0


@pytest.mark.parametrize("fate", ["run deleted", "experiment deleted", "experiment renamed"])
def test_removing_the_history_does_not_start_a_new_one(model, students, promoted, fate):
    model.promote(students.best)
    client, run = promoted.client, promoted.client.get_run(model.ledger.run_id()).info
    {
        "run deleted": lambda: client.delete_run(run.run_id),
        "experiment deleted": lambda: client.delete_experiment(run.experiment_id),
        "experiment renamed": lambda: client.rename_experiment(run.experiment_id, model.name),
    }[fate]()
    with pytest.raises(InputError, match="history"):
        model.promote(students.timid)
    assert model.aliases() == {"production": "1"}


@pytest.mark.parametrize("removed", ["run", "experiment"])
def test_a_history_that_is_gone_does_not_reset_the_policy(model, promoted, removed):
    model.set_policy(accuracy=0.99)
    run = promoted.client.get_run(model.ledger.run_id()).info
    if removed == "run":
        promoted.client.delete_run(run.run_id)
        promoted.client._tracking_client.store._hard_delete_run(run.run_id)  # What `mlflow gc` calls.
    else:
        promoted.client.rename_experiment(run.experiment_id, model.name)
    result = model.command("policy")
    assert result.code == 2 and "is gone, and its policy with it" in result.err


def test_logging_in_the_background_does_not_let_two_writers_win(model, monkeypatch):
    monkeypatch.setenv("MLFLOW_ENABLE_ASYNC_LOGGING", "true")
    stale = model.ledger.read()
    won = [model.ledger.append(Entry(action="policy", policy=Policy(), note=note), stale) for note in "ab"]
    assert won == [True, False]


def test_a_user_id_without_a_name_can_write_the_history(model, monkeypatch):
    for name in ("LOGNAME", "USER", "LNAME", "USERNAME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("os.getuid", lambda: 54321)
    assert model.set_policy(accuracy=0.98).code == 0
    assert model.ledger.read().entries[0].who == "uid 54321"


def test_an_alias_moved_by_hand_does_not_change_the_model_that_codes(model, students, promoted, monkeypatch):
    model.promote(students.timid)
    model.promote(students.best)
    promoted.client.set_registered_model_alias(model.name, "production", "1")
    monkeypatch.setenv("MLFLOW_TRACKING_URI", promoted.uri)
    assert load_model(f"models:/{model.name}@production").digest == students.best.model_digest
    assert load_model(f"models:/{model.name}@previous").digest == students.timid.model_digest


def test_small_steps_down_add_up_against_an_earlier_version(model, students):
    model.set_policy(margin=0.3)
    test = students.test(students.best)
    quarter = float(test.predictions.behavior_confidence[test.predictions.behavior_accepted].quantile(0.25))
    between = students.variant(thresholds=test.acceptance.thresholds | {"behavior": quarter})
    assert [model.promote(student).gate for student in (students.best, between)] == ["passed", "passed"]
    decision = model.promote(students.timid)
    assert decision.gate == "refused" and "where version 1 keeps" in str(decision.findings[0])


def test_a_holdout_that_production_learned_from_is_no_comparison(model, students):
    model.promote(students.best)
    data = Prepared(fetch(students.lineage.training))
    texts = pd.read_parquet(data.folder / text_file.NAME)
    learned = pd.concat([data.index(), data.classes.name(data.labels), texts], axis=1).assign(patient=data.patient)
    student = replace(students.tested_on(students.timid, lambda _: learned), learned_from=[students.best.test_data])
    decision = model.promote(student)
    assert decision.gate == "insufficient" and "its own hold-out (R4)" in str(decision.findings[0])


def with_wrong_sites(table):
    return table.assign(site=table.site.where(table.index % 10 > 0, "C80"))


def test_a_version_that_was_refused_later_is_neither_recalibrated_nor_returned_to_unasked(model, students, promoted):
    # A refusal binds under every name, so this student is no other test's.
    thresholds = students.test(students.best).acceptance.thresholds
    student = students.variant(thresholds=thresholds | {"site": thresholds["site"] + 1e-6})
    assert [model.promote(one).gate for one in (student, students.best)] == ["passed", "passed"]
    assert model.promote(students.tested_on(student, with_wrong_sites)).gate == "refused"
    assert "has been refused since" in model.command("rollback").err
    folder = model.ledger.read().entries[0].source
    result = promoted("recalibrate", "--data", "unread.csv", "--model", folder, "--model-name", "elsewhere")
    assert result.code == 2 and "cannot be recalibrated" in result.err
    assert model.command("rollback", "--version", 1).code == 0


def test_a_refusal_is_not_undone_by_an_easier_holdout(model, students):
    assert model.promote(students.tested_on(students.best, with_wrong_sites)).gate == "refused"
    decision = model.promote(students.best)
    assert decision.gate == "refused" and "another test does not undo that" in str(decision.findings[0])


def test_tries_are_counted_by_the_held_out_reports_alone(model, students):
    model.promote(students.mute)
    renumbered = students.tested_on(students.best, lambda table: table.assign(patient=table.patient + 1)[::-1])
    assert model.promote(renumbered).tries == 2


def test_the_policy_can_ask_for_every_rotation(model, students):
    model.set_policy(require_rotations=True)
    decision = model.promote(students.best)
    assert decision.gate == "insufficient" and "--holdout all" in str(decision.findings[0])
    assert model.promote(students.best, students.test(students.best)).version == "1"


def test_a_package_whose_code_gives_other_answers_is_not_promoted(model, students, monkeypatch):
    code = Coder.code
    monkeypatch.setattr(Coder, "code", lambda *arguments: code(*arguments).assign(grade="1"))
    result = model.command("promote", students.lineage.runs["evaluate"])
    assert result.code == 2 and "other answers" in result.err and "pathcoder calibrate" in result.err
    assert model.actions() == []
