"""Which kind of document a value is. The library for a kind is imported only when that kind is met."""

import base64
import io
import re

from ml_project.reading import limits
from ml_project.reading.documents.errors import DocumentError, NoDocumentError
from ml_project.reading.sources.text_lines import UNDECODED, lines

_WRONG_ENCODING = "it is not in the encoding that was declared"
_PDF_START_BYTES = 1024  # Readers of PDF allow other bytes before its signature.

# Python and Arrow both read these patterns. JVBERi0 is a PDF's signature in Base64.
PDF = r"^(data:application/pdf;base64,)?JVBERi0"
RTF = r"\{\\rtf"
HTML = r"(?i:<(html|body|div|p|br)(\s[^<>=]*=[^<>]*|\s*/?)>|</(pre|table|li|span|font|strong|em|b|i|u|h\d)>)"


def text_of_value(value: str) -> str:
    """A cell or a field without its markup. Plain text is returned as it is."""
    if re.match(PDF, value):
        return text_of_pdf(from_base64(value.rpartition(",")[2]))
    if re.search(RTF, value):
        from ml_project.reading.documents import rtf

        return _unless_a_scan(rtf.text_of(value), "RTF", "\\pict" in value)
    if re.search(HTML, value):
        from ml_project.reading.documents import html

        return _unless_a_scan(html.text_of(value), "HTML", "<img" in value.lower())
    return value


def _unless_a_scan(text: str, kind: str, has_picture: bool) -> str:
    if has_picture and len(text.split()) < limits.FEWEST_WORDS_BESIDE_A_PICTURE:
        raise DocumentError(f"the {kind} is a scan, and pictures are not read")
    return text


def text_of_attachment(content: bytes, media_type: str, encoding: str) -> str:
    """What the bytes are counts for more than what the sender calls them."""
    if b"%PDF-" in content[:_PDF_START_BYTES]:
        return text_of_pdf(content)
    kind = media_type.lower()
    is_text = re.search(r"plain|html|rtf", kind) or kind.strip("/") in ("text", "tx", "ft")
    if not is_text and not content.startswith(b"{\\rtf"):
        raise NoDocumentError("it is not a PDF, RTF, HTML or plain text")
    try:
        text = "".join(lines(io.BytesIO(content), encoding))
    except UnicodeError:
        raise DocumentError(_WRONG_ENCODING) from None
    if UNDECODED.search(text):
        raise DocumentError(_WRONG_ENCODING)
    return text_of_value(text)


def text_of_pdf(content: bytes) -> str:
    if len(content) > limits.PDF_BYTES:
        raise DocumentError(f"the PDF is larger than the limit of {limits.PDF_BYTES:,} bytes")
    from ml_project.reading.documents import pdf

    return pdf.text_of(content)


def from_base64(data: str) -> bytes:
    data = "".join(data.split())
    try:
        return base64.b64decode(data + "=" * (-len(data) % 4), validate=True)
    except ValueError:
        raise DocumentError("its Base64 is damaged") from None
