"""The text of RTF, through striprtf."""

import re

from striprtf.striprtf import rtf_to_text

from ml_project.reading import limits
from ml_project.reading.limits import DocumentError

_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_STRUCK_OUT = re.compile(r"\\(striked?1?|deleted)(?![a-z0-9])")


def text_of(value: str) -> str:
    """A section can hold plain text and several documents. striprtf would drop all after the first."""
    if len(value) > limits.MARKUP_CHARACTERS:
        raise DocumentError(f"the RTF is longer than the limit of {limits.MARKUP_CHARACTERS:,} characters")
    parts = []
    done = 0
    while (start := value.find("{\\rtf", done)) >= 0:
        end = _end(value, start)
        parts += [value[done:start], _document(value[start:end])]
        done = end
    return "".join([*parts, value[done:]])


def _end(value: str, start: int) -> int:
    depth = 0
    for mark in _BRACE.finditer(value, start):
        depth += (mark[0] == "{") - (mark[0] == "}")
        if not depth:
            return mark.end()
    raise DocumentError("the RTF is cut short")


def _document(document: str) -> str:
    if _STRUCK_OUT.search(document):
        raise DocumentError("the RTF has words that are struck out, which would be read as if they stood")
    try:
        text = rtf_to_text(document)
        # RTF writes a rare character in two halves.
        return text.encode("utf-16", "surrogatepass").decode("utf-16")
    except (ValueError, LookupError, TypeError, OverflowError):  # striprtf has no error of its own
        raise DocumentError("the RTF is damaged") from None
