"""The text layer of a PDF, through pypdf."""

import io
import logging
import time

import pypdf

from ml_project.reading import limits
from ml_project.reading.documents.errors import DamagedDocumentError, DocumentError

_SCAN = "the PDF has a page that is a scan, and pictures are not read"

# Its warnings quote the file.
logging.getLogger("pypdf").setLevel(logging.CRITICAL + 1)


class _OutOfTime(BaseException):
    """Not an Exception, since pypdf passes over those inside a page's forms."""


def text_of(content: bytes) -> str:
    try:
        pages = _pages(content)
    except DocumentError, MemoryError:
        raise
    except _OutOfTime:
        raise DocumentError(f"the PDF takes more than the limit of {limits.PDF_SECONDS} seconds to read") from None
    except Exception:  # pypdf lets errors of every kind out of a damaged file, and nothing else runs in here
        raise DamagedDocumentError("the PDF is damaged, has a password or is past a limit") from None
    if not any(map(str.strip, pages)):
        raise DocumentError("the PDF has no text, and pictures are not read")
    # A font without a table of its characters gives half characters.
    return "\n".join(pages).encode(errors="replace").decode()


def _pages(content: bytes) -> list[str]:
    deadline = time.thread_time() + limits.PDF_SECONDS

    def check_time(*_: object) -> None:
        """Pages and forms can share their content, so a small file can ask for any amount of work."""
        if time.thread_time() > deadline:
            raise _OutOfTime

    texts = []
    with pypdf.apply_configuration(
        zlib_maximum_output_length=limits.PDF_STREAM_BYTES,
        lzw_maximum_output_length=limits.PDF_STREAM_BYTES,
        run_length_maximum_output_length=limits.PDF_STREAM_BYTES,
        brotli_maximum_output_length=limits.PDF_STREAM_BYTES,
        array_based_stream_maximum_output_length=limits.PDF_STREAM_BYTES,
    ):
        pages = pypdf.PdfReader(io.BytesIO(content)).pages
        if len(pages) > limits.PDF_PAGES:
            raise DocumentError(f"the PDF has more than the limit of {limits.PDF_PAGES} pages")
        for page in pages:
            check_time()
            text = page.extract_text(visitor_operand_before=check_time)
            if len(text.split()) < limits.FEWEST_WORDS_BESIDE_A_PICTURE and len(page.images):
                raise DocumentError(_SCAN)
            texts.append(text)
            if sum(map(len, texts)) > limits.REPORT_BYTES:
                raise DocumentError(limits.TOO_LONG)
    return texts
