"""The text of HTML as a browser shows it, through lxml. Nothing is fetched."""

import re
from collections.abc import Mapping

from lxml import etree
from lxml.html import defs

from ml_project.reading import limits
from ml_project.reading.documents.errors import DocumentError

_UNSEEN = ("head", "script", "style", "del", "s", "strike")
_LINES = (defs.block_tags | {"br", "section", "article", "header", "footer"}) - {"td", "th", "ins", "del"}
_TAGS = "|".join(sorted(defs.tags))
# Reports say "<1 mm" and "<pT2", which a parser could take for the start of a tag.
_ATTRIBUTES = r"\s[^<>=]*=[^<>]*|(?:\s+(?:nowrap|noshade|compact|hidden))?\s*/?"
_NOT_A_TAG = re.compile(rf"<(?![!?]|/?(?:{_TAGS}|\w+:\w+)(?:{_ATTRIBUTES})>)", re.IGNORECASE)
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_HAS_BLOCKS = re.compile(r"<(?:html|body|div|p)\b", re.IGNORECASE)


class _Text:
    """A parser's target, which is told of each tag and each run of text in turn."""

    def __init__(self, keeps_line_ends: bool) -> None:
        self._parts: list[str] = []
        self._unseen = [False]  # for each element that is open
        self._preformatted = int(keeps_line_ends)

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        hidden = "hidden" in attributes or bool(_HIDING_STYLE.search(attributes.get("style", "")))
        self._unseen.append(self._unseen[-1] or tag in _UNSEEN or hidden)
        if tag == "sup":  # or 10 to the third would be 103
            self.data("^")
        self._preformatted += tag == "pre"
        self._separate(tag)

    def end(self, tag: str) -> None:
        self._unseen.pop()
        self._preformatted -= tag == "pre"
        if tag not in ("br", "td", "th"):
            self._separate(tag)

    def data(self, text: str) -> None:
        if not self._unseen[-1]:
            self._parts.append(text if self._preformatted else re.sub(r"\s+", " ", text))

    def close(self) -> str:
        lines = (line.strip() for line in "".join(self._parts).split("\n"))
        return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()

    def _separate(self, tag: str) -> None:
        if tag in _LINES:
            self._parts.append("\n")
        elif tag in ("td", "th"):
            self._parts.append(" ")


def text_of(value: str) -> str:
    if len(value) > limits.MARKUP_CHARACTERS:
        raise DocumentError(f"the HTML is longer than the limit of {limits.MARKUP_CHARACTERS:,} characters")
    if value.rfind("<!--") > value.rfind("-->"):
        raise DocumentError("the HTML has a comment that is not closed")
    if re.search(r"(?i)text-decoration[\w\s:-]{1,40}line-through", value):
        raise DocumentError("the HTML has a style that strikes words out, which would be read as if they stood")
    # Plain text with a few tags in it still means its line ends.
    target = _Text(keeps_line_ends=not _HAS_BLOCKS.search(value))
    parser = etree.HTMLParser(target=target, encoding="utf-8", no_network=True, huge_tree=True)
    parser.feed(_NOT_A_TAG.sub("&lt;", value).encode(errors="replace"))
    return parser.close()
