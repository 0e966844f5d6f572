from registry import refusals
from registry.entries import Entry
from registry.history import History, history_from
from registry.policy import Policy


def rotated(when, model, student="weights", failed=()):
    action = "refused" if failed else "promoted"
    return Entry(action=action, when=when, model_digest=model, student_digest=student, rotated=True, failed=failed)


def test_a_failed_rotation_binds_the_weights_until_that_model_passes_one():
    refused = rotated("2020", "first", failed=["rotations"])
    assert refusals.by_rotations([refused], "first", "weights")
    assert refusals.by_rotations([refused], "other thresholds", "weights")
    assert not refusals.by_rotations([refused], "retrained", "other weights")
    entries = [rotated("2021", "other thresholds"), refused]
    assert refusals.by_rotations(entries, "first", "weights")
    assert not refusals.by_rotations(entries, "other thresholds", "weights")
    assert not refusals.by_rotations([rotated("2022", "first"), refused], "first", "weights")


def test_a_refusal_on_a_holdout_stands_as_long_as_the_policy():
    refused = Entry(action="refused", model_digest="a", failed=["hold-out"])
    outdone = Entry(action="refused", model_digest="b")
    assert refusals.on_a_holdout(History([refused, outdone], {}), "a")
    assert not refusals.on_a_holdout(History([refused, outdone], {}), "b")
    assert not refusals.on_a_holdout(History([refused, Entry(action="policy", policy=Policy())], {}), "a")


def test_refusals_of_format_1_bind_too():
    notes = {
        "a": "site: at R2, accuracy 95.76% is significantly below 97%",
        "b": "grade: retention 0.0% is below the floor of 10%",
        "c": "site: keeps 45.0% of the reports, where the production model keeps 90.0%",
    }
    history = history_from(
        {
            f"entry.{number:06d}": f'{{"format": 1, "action": "refused", "model_digest": "{model}", "note": "{note}"}}'
            for number, (model, note) in enumerate(notes.items())
        }
    )
    assert [bool(refusals.by_rotations(history.entries, model, "weights")) for model in notes] == [True, False, False]
    assert [bool(refusals.on_a_holdout(history, model)) for model in notes] == [False, True, False]


def test_a_version_that_a_rollback_removed_is_withdrawn_until_it_is_put_back():
    entries = [Entry(action="promoted"), Entry(action="promoted"), Entry(action="rolled back", restores=0)]
    assert History(entries, {}).withdrawn() == {1}
    assert History([*entries, Entry(action="promoted")], {}).withdrawn() == {1}
    assert History([*entries, Entry(action="rolled back", restores=1)], {}).withdrawn() == set()
