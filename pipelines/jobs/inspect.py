"""Shows what is read from some sources, without training or coding anything."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa

from ml_project.reading.linking.label_join import LabelJoin
from ml_project.reading.log import ReadLog
from ml_project.reading.records.sections import join_sections
from ml_project.reading.reports import REPORT_COLUMNS, read_feed, report_table
from ml_project.storage.addresses import CASEBOOK, Source
from ml_project.writing.tables import write_table
from pipelines.config.settings import Config

_LAST_COLUMNS = ("problem", "patient_scope")
_OF_A_MESSAGE = ("result_status", "result_time", "message_time", "current_text")


def _tables(config: Config, log: ReadLog, as_sent: bool) -> Iterator[pd.DataFrame]:
    data = config.data
    tasks = config.candidate_tasks
    labels = LabelJoin(data.labels, data.read, log, tasks, _states_no_cancer)
    files = [source for source in config.sources() if source != CASEBOOK]
    with read_feed(files, data.read, log, tasks, textless_ok=True) as feed:
        for records, sent in zip(feed, feed.as_sent(), strict=True):
            table = report_table(labels.apply(records), (*tasks, *_LAST_COLUMNS))
            for name in ("patient_id", "registry", "facility", "year", *tasks):
                log.count(f"with_{name}", int((table[name] != "").sum()))
            yield _with_own_texts(table, sent) if as_sent else table
    if CASEBOOK in config.sources():
        columns = [*REPORT_COLUMNS, *tasks, *_LAST_COLUMNS, *(_OF_A_MESSAGE if as_sent else ())]
        yield from (table.reindex(columns=columns, fill_value="") for table in _answered_reports(tasks, log))


def _answered_reports(tasks: list[str], log: ReadLog) -> Iterator[pd.DataFrame]:
    # The casebook takes seconds to import.
    from ml_project.casebook.database.connection import open_casebook
    from ml_project.casebook.registrars.labelled import labelled_reports

    with open_casebook("read") as casebook:
        yield from labelled_reports(casebook, tasks, log)


def _with_own_texts(table: pd.DataFrame, sent: pa.RecordBatch) -> pd.DataFrame:
    """Each message as it was read, and beside it the merged text that is coded, where that is another."""
    own = join_sections(sent).to_pandas()
    return table.assign(
        text=own,
        result_status=sent["result_status"].to_pandas(),
        result_time=sent["result_time"].to_pandas(),
        message_time=sent["message_time"].to_pandas(),
        current_text=table["text"].mask(table["text"] == own, ""),
    )


def _states_no_cancer(texts: pa.Array) -> np.ndarray:
    """Only a label join asks, and the screen takes a second to import."""
    from ml_project.selection.screen import states_no_cancer

    return states_no_cancer(texts)


def report_table_of(config: Config) -> pd.DataFrame:
    """A row for every record of the config's sources."""
    nothing = pd.DataFrame(columns=[*REPORT_COLUMNS, *config.candidate_tasks, *_LAST_COLUMNS], dtype="str")
    return pd.concat(list(_tables(config, ReadLog(), as_sent=False)) or [nothing], ignore_index=True)


def inspect(config: Config, out: Source | None) -> None:
    """Print columns, counts and problems. `out` gets the report table, with the text that each message has itself."""
    log = ReadLog()
    if out:
        write_table(_tables(config, log, as_sent=True), out, optional=["patient_scope", *_OF_A_MESSAGE])
    else:
        for _ in _tables(config, log, as_sent=False):
            pass  # Reading fills the log.
    print("\n".join([*log.column_lines(used=True), *log.column_lines(used=False), *log.lines()]))
