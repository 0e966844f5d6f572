"""NAACCR XML. Each Tumor is a record, with the items of its Patient and of the file.

A document type is refused, so no entity is ever expanded or fetched.
"""

import re
from collections.abc import Iterable, Iterator
from typing import IO

from lxml import etree

from ml_project.errors import InputError
from ml_project.reading.context import ReadContext
from ml_project.reading.records.columns import ColumnMap
from ml_project.reading.records.raw import RawRecords, from_cells, rejected
from ml_project.reading.sources.input_file import InputFile

_CHUNK_BYTES = 65_536
_SAFE = {"resolve_entities": False, "no_network": True, "remove_comments": True, "remove_pis": True}


def read(stream: IO[bytes], file: InputFile, context: ReadContext) -> Iterator[RawRecords]:
    patients = _elements(stream, "Patient")
    root = _local_name(next(patients))
    if root == "NaaccrDictionary":
        raise InputError("it is a NAACCR dictionary, not data. Give the file whose root is NaaccrData")
    if root != "NaaccrData":
        raise InputError("it is XML, but not NAACCR XML. Give a file whose root is NaaccrData")
    columns = context.columns
    of_file: list[tuple[str, str]] = []
    row = 0
    for patient in patients:
        if _local_name(patient.getparent()) != root:  # part of some vendor's extension
            continue
        context.log.count("xml_patients")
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
        _discard(patient)


def _items(items: Iterable[etree._Element], columns: ColumnMap) -> list[tuple[str, str]]:
    return [
        (name, " ".join(item.itertext()) if len(item) else item.text or "")
        for item in items
        if columns.knows(name := item.get("naaccrId", ""))
    ]


def _elements(stream: IO[bytes], name: str) -> Iterator[etree._Element]:
    """First the bare root, then each element with this name, in any namespace, as it ends."""
    probe = etree.XMLPullParser(("start",), **_SAFE)
    parser = etree.XMLPullParser(("end",), tag=f"{{*}}{name}", **_SAFE)
    root = None
    try:
        while chunk := stream.read(_CHUNK_BYTES):
            if root is None and (root := _root(probe, chunk)) is not None:
                yield root
            parser.feed(chunk)
            yield from (element for _, element in parser.read_events())
        parser.close()
        if root is None:  # a document of a few bytes gives no event until its end
            raise InputError("it holds no data. Export it again")
    except etree.XMLSyntaxError as error:
        if error.code == etree.ErrorTypes.ERR_NO_MEMORY:
            raise MemoryError from None
        raise InputError(
            f"it is not well-formed XML at line {error.lineno}, or is past the limits on nesting and size. "
            "Look there for a bare & or <, a control character, a wrong encoding or a missing end"
        ) from None


def _root(probe: etree.XMLPullParser, chunk: bytes) -> etree._Element | None:
    """Feed a tag at a time, so that nothing after the root's start is parsed before this check."""
    for part in re.finditer(b"[^>]*>?", chunk):
        probe.feed(part[0])
        for _, root in probe.read_events():
            if root.getroottree().docinfo.doctype:
                raise InputError("it has a DOCTYPE, which could define entities. Remove that declaration")
            return root
    return None


def _local_name(element: etree._Element) -> str:
    return element.tag.rpartition("}")[2]


def _discard(element: etree._Element) -> None:
    """Free an element that has been read, and all before it."""
    element.clear()
    while element.getprevious() is not None:
        del element.getparent()[0]
