"""Ids as exports write them."""

import re
from collections.abc import Sequence

import pyarrow as pa
import pyarrow.compute as pc

# The scopes of a patient's id: a registry's own number, or a lab's medical record number.
REGISTRY = "registry"
LAB = "lab"

# NA can be the name of a registry or a lab, but a patient called NA would join strangers together.
_NULL = r"NULL|null|\\N|#N/A|NaN|nan|<NA>"
_PLACEHOLDER = (
    rf"(?i){_NULL}|n/?a|none|nil|unk|unknown(.?(patient|mrn|id))?|missing|pending|tbd|anon|anonymous|redacted"
    r"|(not|no|un).?(given|known|available|provided|assigned|stated|recorded|applicable|mrn|id)|x{3,}|[-.?*_ ]*"
)


def is_null(values: pa.Array) -> pa.Array:
    """Whether each value is what a database writes for nothing."""
    return pc.match_substring_regex(values, f"^({_NULL})$")


def is_placeholder(ids: pa.Array) -> pa.Array:
    """Whether each id is empty, or a word such as UNKNOWN that stands where an id should be."""
    return pc.match_substring_regex(ids, f"^({_PLACEHOLDER})$")


def record_number(ids: Sequence[tuple[str, Sequence[str]]]) -> str:
    """Of a patient's ids, each with its types: the medical record number, or else the first.

    Never a social security number, under any type.
    """
    secret = {value.replace("-", "") for value, kinds in ids if not {"SS", "SSN"}.isdisjoint(map(str.upper, kinds))}
    usable = [
        (value, kinds)
        for value, kinds in ids
        if value and value.replace("-", "") not in secret and not re.fullmatch(r"\d{3}-\d\d-\d{4}", value)
    ]
    return min(usable, key=lambda one: "MR" not in one[1])[0] if usable else ""
