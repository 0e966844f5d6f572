"""What the reader of every format is given."""

from collections.abc import Sequence

from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.columns import ColumnMap
from ml_project.tasks.code_map import CodeMap, read_code_map


class ReadContext:
    def __init__(self, options: ReadOptions, log: ReadLog, tasks: Sequence[str], needs_text: bool) -> None:
        self.options = options
        self.log = log
        self.columns = ColumnMap(options.columns, tasks, needs_text, log)
        self.code_map = read_code_map(options.code_map) if options.code_map and tasks else CodeMap()
