"""Looks for words where they must not be."""

import zipfile

import pandas as pd


def contents(path):
    """A file's bytes, and those that its compression would hide."""
    yield path.read_bytes()
    if path.suffix == ".parquet":
        yield pd.read_parquet(path).to_csv().encode()
    elif zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            yield from map(archive.read, archive.namelist())


def holds(content, words):
    text = (content.encode() if isinstance(content, str) else content).lower()
    return any(word.lower().encode(encoding) in text for word in words for encoding in ("utf-8", "utf-32-le"))


def files_holding(folder, words):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path for path in files if holds(path.name, words) or any(holds(part, words) for part in contents(path))]
