"""Shows what is read from some sources, without training or coding anything."""

from collections import deque
from collections.abc import Iterator, Sequence

import pandas as pd

from ml_project.reading.linking.label_join import LabelJoin
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.reports import read_records, report_table
from ml_project.storage.addresses import Source
from ml_project.writing.tables import check_not_an_input, write_table


def inspect(
    sources: Sequence[Source],
    label_sources: Sequence[Source],
    options: ReadOptions,
    tasks: Sequence[str],
    out: Source | None,
) -> None:
    """Print counts and problems. `out` gets the report table, one row for every record."""
    log = ReadLog()

    def tables() -> Iterator[pd.DataFrame]:
        labels = LabelJoin(label_sources, options, log, tasks)
        for records in read_records(sources, options, log, tasks, textless_ok=True):
            table = report_table(labels.apply(records), (*tasks, "problem"))
            for name in ("patient_id", "registry", "facility", "year", *tasks):
                log.count(f"with_{name}", int((table[name] != "").sum()))
            yield table

    if out:
        check_not_an_input(out, [*sources, *label_sources])
        write_table(tables(), out)
    else:
        deque(tables(), maxlen=0)
    print("\n".join(log.lines()))
