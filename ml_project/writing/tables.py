"""Any table, to a file whose suffix names the format or to a database."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import IO

import pandas as pd

from ml_project.errors import InputError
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


def check_not_an_input(destination: Source, sources: Iterable[Source]) -> None:
    """Refuse output that would take the place of the user's reports."""

    def place(source: Source) -> Source:
        return os.path.realpath(Path(source).expanduser()) if isinstance(source, str) else source

    if place(destination) in map(place, sources):
        raise InputError("The output is also an input, which would be lost. Choose another name for it.")


def write_table(batches: Iterable[pd.DataFrame], destination: Source, writer: Writer | None = None) -> int:
    """Write the batches and return the number of rows. The destination is checked before any is pulled."""
    rows = 0

    def counted() -> Iterator[pd.DataFrame]:
        nonlocal rows
        for batch in batches:
            rows += len(batch)
            yield batch

    if isinstance(destination, SqlSource):
        from ml_project.writing import sql

        sql.write(counted(), destination)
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
