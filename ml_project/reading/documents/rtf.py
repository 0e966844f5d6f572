"""The text of RTF, through striprtf."""

import re

from striprtf.striprtf import rtf_to_text

from ml_project.reading import limits
from ml_project.reading.documents.errors import DocumentError

_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_FONT = re.compile(r"\\f(\d{1,9})[^;]{0,200}?\\fcharset(\d{1,3})")
_STRUCK_OUT_OR_HIDDEN = re.compile(r"\\(striked?1?|deleted|v1?)(?![a-z0-9])")
# striprtf would put a replacement character in its place, and go on.
_NO_CHARACTER = re.compile(r"\\u(\d{7}|-\d{6})")
_DAMAGED = "the RTF is damaged"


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
        if mark[0] == "{":
            depth += 1
        elif mark[0] == "}":
            depth -= 1
        if not depth:
            return mark.end()
    raise DocumentError("the RTF is cut short")


def _document(document: str) -> str:
    if _STRUCK_OUT_OR_HIDDEN.search(document):
        raise DocumentError("the RTF has words that are struck out or hidden, which would be read as if they stood")
    if _NO_CHARACTER.search(document):
        raise DocumentError(_DAMAGED)
    try:
        text = rtf_to_text(_for_striprtf(document))
        text.encode()  # RTF writes a rare character in two halves. This fails if one is missing.
    except ValueError, LookupError, TypeError, OverflowError:  # striprtf has no error of its own
        raise DocumentError(_DAMAGED) from None
    return text


def _for_striprtf(document: str) -> str:
    """striprtf reads only the first table of fonts, and adds each link's address to the text.

    So a table of all the fonts goes first, and a line break, which RTF ignores, hides each link.
    """
    fonts = "".join(f"\\f{font}\\fcharset{characters} x;" for font, characters in _FONT.findall(document))
    return "{{\\fonttbl" + fonts + "}" + document[1:].replace("\\fldinst", "\\fldinst\n")
