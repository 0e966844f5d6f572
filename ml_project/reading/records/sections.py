"""The sections of a report, and how they make its text."""

import pyarrow as pa
import pyarrow.compute as pc

# Models read a limited number of tokens, so what decides the codes comes first.
HEADINGS = {
    "final_diagnosis": "FINAL DIAGNOSIS:",
    "addenda": "ADDENDUM:",
    "text": "REPORT TEXT:",
    "other_text": "REPORT TEXT:",
    "comments": "COMMENT:",
    "microscopic": "MICROSCOPIC DESCRIPTION:",
    "specimen": "SPECIMEN:",
    "staging": "STAGING:",
    "clinical_history": "CLINICAL HISTORY:",
    "gross": "GROSS DESCRIPTION:",
}
SECTIONS = tuple(HEADINGS)
# A report's diagnosis is in one of these, if it has sections at all.
DIAGNOSIS_SECTIONS = ("final_diagnosis", "text")


def join_texts(texts: list[pa.Array], separator: str = "\n") -> pa.Array:
    """Join columns of text row by row, with the separator between those that are not empty."""
    joined = texts[0]
    for text in texts[1:]:
        both = pc.and_(pc.not_equal(joined, ""), pc.not_equal(text, ""))
        joined = pc.binary_join_element_wise(joined, text, pc.if_else(both, separator, ""))
    return joined


def join_sections(records: pa.RecordBatch) -> pa.Array:
    """The text of each record: its sections under their headings, or its free text alone as it is."""
    used = {name: records[name] for name in SECTIONS if pc.max(pc.binary_length(records[name])).as_py()}
    free = join_texts([used[name] for name in ("text", "other_text") if name in used] or [records["text"]])
    named = {name: text for name, text in used.items() if name not in ("text", "other_text")}
    if not named:
        return free
    parts = named | {"text": free}
    headed = [_under(HEADINGS[name], parts[name]) for name in SECTIONS if name in parts]
    has_named = sum(pc.binary_length(text).to_numpy() for text in named.values()) > 0
    return pc.if_else(has_named, join_texts(headed, "\n\n"), free)


def _under(heading: str, text: pa.Array) -> pa.Array:
    return pc.if_else(pc.equal(text, ""), "", pc.binary_join_element_wise(heading, text, "\n"))
