"""XML read an element at a time. A document type is refused, so no entity is ever expanded or fetched."""

import re
from collections.abc import Iterator
from typing import IO

from lxml import etree

from ml_project.errors import InputError

_CHUNK_BYTES = 65_536
_SAFE = {"resolve_entities": False, "no_network": True, "remove_comments": True, "remove_pis": True}


def elements(stream: IO[bytes], *names: str) -> Iterator[etree._Element]:
    """First the bare root, then each element with one of these names, in any namespace, as it ends."""
    probe = etree.XMLPullParser(("start",), **_SAFE)
    parser = etree.XMLPullParser(("end",), tag=[f"{{*}}{name}" for name in names], **_SAFE)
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


def local_name(element: etree._Element) -> str:
    return element.tag.rpartition("}")[2]


def discard(element: etree._Element) -> None:
    """Free an element that has been read, and all before it."""
    element.clear()
    while element.getprevious() is not None:
        del element.getparent()[0]
