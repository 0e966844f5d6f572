"""The sections of a report, and the order in which they make its text."""

import pyarrow as pa
import pyarrow.compute as pc

# Models read a limited number of tokens, so what decides the codes comes first.
SECTIONS = (
    "final_diagnosis",
    "addenda",
    "text",
    "other_text",
    "comments",
    "microscopic",
    "specimen",
    "staging",
    "clinical_history",
    "gross",
)


def join_texts(texts: list[pa.Array]) -> pa.Array:
    """Join columns of text row by row, with a line break between those that are not empty."""
    joined = texts[0]
    for text in texts[1:]:
        both = pc.and_(pc.not_equal(joined, ""), pc.not_equal(text, ""))
        joined = pc.binary_join_element_wise(joined, text, pc.if_else(both, "\n", ""))
    return joined


def join_sections(records: pa.RecordBatch) -> pa.Array:
    """The text of each record."""
    used = [records[name] for name in SECTIONS if pc.max(pc.binary_length(records[name])).as_py()]
    return join_texts(used or [records["text"]])
