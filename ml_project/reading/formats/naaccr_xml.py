"""NAACCR XML. Each Tumor is a record, with the items of its Patient and of the file."""

from collections.abc import Iterable, Iterator
from typing import IO

from lxml import etree

from ml_project.errors import InputError
from ml_project.reading.formats.xml_stream import discard, elements, local_name
from ml_project.reading.records.columns import ColumnMap
from ml_project.reading.records.raw import Piece, Reading, from_cells, rejected
from ml_project.reading.sources.input_file import InputFile


def read(stream: IO[bytes], file: InputFile, reading: Reading) -> Iterator[Piece]:
    patients = elements(stream, "Patient")
    root = local_name(next(patients))
    if root == "NaaccrDictionary":
        raise InputError("it is a NAACCR dictionary, not data. Give the file whose root is NaaccrData")
    if root != "NaaccrData":
        raise InputError("it is XML, but not NAACCR XML. Give a file whose root is NaaccrData")
    columns = reading.columns
    of_file: list[tuple[str, str]] = []
    row = 0
    for patient in patients:
        if local_name(patient.getparent()) != root:  # part of some vendor's extension
            continue
        reading.log.count("xml_patients")
        of_file += _items(patient.itersiblings("{*}Item", preceding=True), columns)
        inherited = of_file + _items(patient.iterchildren("{*}Item"), columns)
        for tumour in patient.iterchildren("{*}Tumor"):
            row += 1
            items = inherited + _items(tumour.iterchildren("{*}Item"), columns)
            try:
                positions = columns.match(tuple(name for name, _ in items))
                yield from_cells(file.shown, row, [value for _, value in items], positions)
            except InputError as error:
                yield rejected(file.shown, row, str(error))
        discard(patient)


def _items(items: Iterable[etree._Element], columns: ColumnMap) -> list[tuple[str, str]]:
    return [
        (name, " ".join(item.itertext()) if len(item) else item.text or "")
        for item in items
        if columns.knows(name := item.get("naaccrId", ""))
    ]
