"""The versions of one report (the original, addenda, corrections and repeats) made into one."""

from collections.abc import Sequence

from ml_project.reading.log import ReadLog
from ml_project.reading.records.raw import Record
from ml_project.reading.records.sections import SECTIONS


def merge_versions(versions: list[Record], tasks: Sequence[str], log: ReadLog) -> Record:
    """The first version, with the text of all and the labels on which they agree."""
    merged = {name: next(filter(None, (one[name] for one in versions)), first) for name, first in versions[0].items()}
    # Files need not arrive in the order of their writing, but a correction is later than what it corrects.
    in_order = sorted(versions, key=lambda version: version["corrected"])
    merged |= {section: _merge_section(section, in_order) for section in SECTIONS}
    for name in (*tasks, "tumor_id"):
        if len({version[name] for version in versions} - {""}) > 1:
            merged[name] = ""
            cause = "the versions of the report disagree, so it is left unknown"
            log.problem("conflicting_labels", cause, [(merged["file"], merged["row"], name)])
    return merged


def _merge_section(section: str, versions: list[Record]) -> str:
    """A correction replaces the section. Other new text goes first, where truncation cannot lose it."""
    parts: list[str] = []
    for version in versions:
        if not (text := version[section]):
            continue
        if version["corrected"] and section != "addenda":
            parts = [text]
        elif not any(text in part for part in parts):
            parts = [text, *(part for part in parts if part not in text)]
    return "\n".join(parts)
