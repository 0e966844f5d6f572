"""Many writers start on one new history at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from registry.aliases import reconcile
from registry.entries import Entry
from registry.history import Ledger
from tests.support.workspace import Workspace

WRITERS, ROUNDS = 6, 5


@pytest.mark.slow
@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_no_entry_is_lost_and_the_aliases_end_where_the_history_does(store, request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    workspace = Workspace(tmp_path, request.getfixturevalue("database") if store == "postgresql" else None)
    client, start = workspace.client, Barrier(WRITERS)

    def promote(name, source):
        ledger = Ledger(client, name)
        start.wait(60)
        assert ledger.writable()
        while not ledger.append(Entry(action="promoted", source=source), reconcile(ledger)):
            pass
        reconcile(ledger)

    sources = [str(tmp_path / str(writer)) for writer in range(WRITERS)]
    for name in (f"model-{number}" for number in range(ROUNDS)):
        with ThreadPoolExecutor(WRITERS) as writers:
            list(writers.map(promote, [name] * WRITERS, sources))
        in_order = [entry.source for entry in Ledger(client, name).read().entries]
        assert sorted(in_order) == sources
        assert sorted(version.source for version in client.search_model_versions(f"name = '{name}'")) == sources
        aliased = [client.get_model_version_by_alias(name, alias).source for alias in ("previous", "production")]
        assert aliased == in_order[-2:]
