"""What a lab says of the standing of a message."""

FINAL = "final"
CORRECTED = "corrected"
PRELIMINARY = "preliminary"
WITHDRAWN = "withdrawn"
CANCELLED = "cancelled"
TEST = "test"

TAKEN_BACK = (WITHDRAWN, CANCELLED)

# HL7's letters (tables 0123 and 0085), FHIR's words, and those of exports.
_SPELLINGS = {
    FINAL: "f|final|appended|addendum",
    CORRECTED: "c|corrected|amended|revised|edited result - final",
    PRELIMINARY: "p|a|i|m|o|r|s|preliminary|prelim|preliminary result|partial|registered|provisional|pending|draft",
    WITHDRAWN: "w|withdrawn|retracted|deleted|entered-in-error|entered in error",
    CANCELLED: "x|cancelled|canceled|void|voided",
    TEST: "test",
}
_STATUS_OF = {spelling: status for status, spellings in _SPELLINGS.items() for spelling in spellings.split("|")}


def status_named(spelling: str) -> str:
    """A message that does not say otherwise is final."""
    return _STATUS_OF.get(spelling.strip().lower(), FINAL)
