"""What the reader of every format is given."""

from dataclasses import dataclass

from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.columns import ColumnMap


@dataclass(frozen=True)
class ReadContext:
    options: ReadOptions
    columns: ColumnMap
    log: ReadLog
