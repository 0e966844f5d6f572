"""What a lab says of the standing of a message."""

import re
from functools import lru_cache

FINAL = "final"
CORRECTED = "corrected"
PRELIMINARY = "preliminary"
WITHDRAWN = "withdrawn"
CANCELLED = "cancelled"
TEST = "test"

TAKEN_BACK = (WITHDRAWN, CANCELLED)
REVISING = (CORRECTED, *TAKEN_BACK)

# HL7's letters (tables 0123 and 0085), FHIR's words, and those of exports. The first that fits counts, so that
# "Final, amended" is a correction.
_SPELLINGS = {
    TEST: r"^test$",
    WITHDRAWN: r"^w$|withdrawn|retracted|deleted|in error",
    CANCELLED: r"^x$|cancel|\bvoid",
    PRELIMINARY: r"^[paimors]$|prelim|partial|registered|provisional|\bpending|draft|interim|in pro(gress|cess)"
    r"|\b(not |non ?|un|in)(final|signed|verified|complete)",
    CORRECTED: r"^c$|correct|amend|revised|edited",
    FINAL: r"^f?$|final|append|addend|signed|verified|complete",
}
UNKNOWN = "the status is not known, so the report is taken as final. If the column is no report's status, ignore it"


@lru_cache(maxsize=4096)
def known_status(spelling: str) -> str | None:
    words = re.sub(r"[\W_]+", " ", spelling.lower()).strip()
    return next((status for status, pattern in _SPELLINGS.items() if re.search(pattern, words)), None)


def status_named(spelling: str) -> str:
    """A message that does not say otherwise is final."""
    return known_status(spelling) or FINAL
