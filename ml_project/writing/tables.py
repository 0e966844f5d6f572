"""Any table, to a file whose suffix names the format or to a database."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import IO

import pandas as pd

from ml_project.errors import InputError
from ml_project.reading.sources.locations import local_files
from ml_project.storage.addresses import Source, SqlSource
from ml_project.writing import flat_files
from ml_project.writing.whole_file import whole_file

Writer = Callable[[Iterable[pd.DataFrame], IO[bytes]], None]


def _write_excel(batches: Iterable[pd.DataFrame], stream: IO[bytes]) -> None:
    from ml_project.writing import excel

    excel.write(batches, stream)


_BY_SUFFIX: dict[str, Writer] = {
    ".csv": partial(flat_files.write_delimited, delimiter=","),
    ".tsv": partial(flat_files.write_delimited, delimiter="\t"),
    ".parquet": flat_files.write_parquet,
    ".jsonl": flat_files.write_json_lines,
    ".ndjson": flat_files.write_json_lines,
    ".xlsx": _write_excel,
}


def suffix_of(destination: Source) -> str:
    return Path(destination).suffix.lower() if isinstance(destination, str) else ""


def check_not_an_input(destination: Source, inputs: Iterable[Source | None]) -> None:
    """Refuse output that would take the place of a file or a table that is read, by whatever name."""
    if any(_overwrites(destination, source) for source in inputs if source):
        raise InputError("The output is also an input, which would be lost. Choose another name or folder for it.")


def _overwrites(destination: Source, source: Source) -> bool:
    if isinstance(destination, SqlSource):
        return isinstance(source, SqlSource) and _table(destination) == _table(source)
    output = Path(destination).expanduser()
    if not os.path.exists(output):  # noqa: PTH110 - Path.exists raises where access is denied
        return False
    if isinstance(source, SqlSource):  # a database can be a file
        source = os.environ.get(source.url_env, "").partition(":///")[2]
    if not source:
        return False
    return any(os.path.exists(file) and output.samefile(file) for file in local_files(source))  # noqa: PTH110


def _table(source: SqlSource) -> tuple[str, str]:
    return os.environ.get(source.url_env, source.url_env), (source.table or "").lower()


def write_table(
    batches: Iterable[pd.DataFrame],
    destination: Source,
    writer: Writer | None = None,
    optional: Collection[str] = (),
    tell: Callable[[str], None] = print,
    key: Sequence[str] | None = None,
) -> int:
    """Write the batches and return the number of rows. The destination is checked before any is pulled.

    A database table that is there already may lack the `optional` columns, and `tell` hears of that.
    `key` says which of its rows are replaced, as in `SqlTable`.
    """
    rows = 0

    def counted() -> Iterator[pd.DataFrame]:
        nonlocal rows
        for batch in batches:
            rows += len(batch)
            yield batch

    if isinstance(destination, SqlSource):
        from ml_project.writing import sql

        sql.SqlTable(destination, optional, key).write(counted(), tell)
        return rows
    if "://" in destination:
        raise InputError("Output goes to a local file, or to a database named in the config. Give a path.")
    writer = writer or _writer_for(destination)
    with whole_file(destination) as stream:
        writer(counted(), stream)
    return rows


def _writer_for(destination: str) -> Writer:
    if suffix_of(destination) not in _BY_SUFFIX:
        raise InputError(
            f"The suffix of {destination} names no format to write. "
            f"Use {', '.join(_BY_SUFFIX)} or, for predictions, .xml."
        )
    return _BY_SUFFIX[suffix_of(destination)]
