"""Changes of policy."""

import pytest

from registry.entries import Entry
from registry.history import Ledger
from registry.policy import Policy


@pytest.fixture
def change(workspace):
    """Runs `pathcoder policy --set` on this YAML, and gives the policy that then stands."""

    def change(content):
        (workspace.folder / "policy.yaml").write_text(content)
        result = workspace("policy", "--set", "policy.yaml", "--reason", "agreed with the registry")
        assert result.code == 0, result.err
        return Ledger(workspace.client, "pathcoder").read().policy

    return change


def test_null_ends_the_gate_on_whole_reports(change):
    assert change("{whole_report_accuracy: 0.9, retention: 0.2}") == Policy(whole_report_accuracy=0.9, retention=0.2)
    assert change("whole_report_accuracy: null") == Policy(retention=0.2)


def test_of_two_changes_at_once_neither_is_lost(change, monkeypatch):
    append = Ledger.append

    def overtaken(ledger, entry, history):
        monkeypatch.setattr(Ledger, "append", append)
        assert append(ledger, Entry(action="policy", policy=Policy(accuracy=0.99)), history)
        return append(ledger, entry, history)

    monkeypatch.setattr(Ledger, "append", overtaken)
    assert change("retention: 0.2") == Policy(accuracy=0.99, retention=0.2)
