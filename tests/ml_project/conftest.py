import pandas as pd
import pytest

from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.reports import read_reports
from ml_project.storage.addresses import SqlSource
from ml_project.tasks.catalogue import STANDARD_TASKS


@pytest.fixture
def log():
    return ReadLog()


@pytest.fixture
def read(log):
    """Read sources whole, into the test's log."""

    def read(*sources, tasks=STANDARD_TASKS, **options):
        sources = [source if isinstance(source, SqlSource) else str(source) for source in sources]
        return pd.concat(read_reports(sources, ReadOptions(**options), log, tasks), ignore_index=True)

    return read


@pytest.fixture
def save(tmp_path):
    """Write a file, with its line ends as given, and return its path."""

    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return str(path)

    return save
