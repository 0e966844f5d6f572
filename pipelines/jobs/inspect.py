"""Shows what is read from some sources, without training or coding anything."""

from collections import deque
from collections.abc import Iterator

import pandas as pd

from ml_project.reading.linking.label_join import LabelJoin
from ml_project.reading.log import ReadLog
from ml_project.reading.reports import REPORT_COLUMNS, read_records, report_table
from ml_project.storage.addresses import Source
from ml_project.writing.tables import check_not_an_input, write_table
from pipelines.config.settings import Config


def _tables(config: Config, log: ReadLog) -> Iterator[pd.DataFrame]:
    data, tasks = config.data, config.candidate_tasks
    labels = LabelJoin(data.labels, data.read, log, tasks)
    for records in read_records(config.sources(), data.read, log, tasks, textless_ok=True):
        table = report_table(labels.apply(records), (*tasks, "problem"))
        for name in ("patient_id", "registry", "facility", "year", *tasks):
            log.count(f"with_{name}", int((table[name] != "").sum()))
        yield table


def report_table_of(config: Config) -> pd.DataFrame:
    """A row for every record of the config's sources."""
    nothing = pd.DataFrame(columns=[*REPORT_COLUMNS, *config.candidate_tasks, "problem"], dtype="str")
    return pd.concat(list(_tables(config, ReadLog())) or [nothing], ignore_index=True)


def inspect(config: Config, out: Source | None) -> None:
    """Print counts and problems. `out` gets the report table."""
    log = ReadLog()
    if out:
        check_not_an_input(out, [*config.sources(), *config.data.labels])
        write_table(_tables(config, log), out)
    else:
        deque(_tables(config, log), maxlen=0)
    print("\n".join(log.lines()))
