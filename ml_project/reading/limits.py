"""Limits on input, far above real use. docs/formats.md states them."""

from ml_project.errors import InputError

BATCH_ROWS = 2_000
BATCH_BYTES = 16_000_000

REPORT_BYTES = 2_000_000
RECORD_CHARACTERS = 32_000_000  # a line or a message, which may carry an attachment beside its text
OPEN_MESSAGES = 100  # those that wait for their continuation
MARKUP_CHARACTERS = 8_000_000
PDF_BYTES = 24_000_000
PDF_PAGES = 200
PDF_STREAM_BYTES = 4_000_000
PDF_SECONDS = 10  # of the processor's time
FEWEST_WORDS_BESIDE_A_PICTURE = 25  # a scan can still have a line of real text, such as a fax machine's header
VERSIONS = 100  # different texts of one report
HEADER_ROWS = 30  # within which a table's header must come
ARCHIVE_DEPTH = 4
EXPANSION_RATIO = 200
EXPANSION_FLOOR = 256_000_000  # a small file may expand this far whatever the ratio

NO_TEXT = "the text is empty"
DAMAGED = "it is damaged or cut short. Export or copy it again"
TOO_LONG = f"the report is longer than the limit of {REPORT_BYTES:,} bytes"


class LimitError(InputError):
    """Input past a limit. Unlike a damaged file, it stops the run even from inside a folder."""
