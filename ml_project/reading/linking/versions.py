"""One report, one current text: what the messages of a report amount to, in the order of their own times.

A message is a record as `reports.read_records` gives it. The result does not depend on the order in which the
messages arrive, unless they have no times.
"""

from collections.abc import Collection, Sequence

import pyarrow as pa
import pyarrow.compute as pc

from ml_project.reading import limits
from ml_project.reading.linking.message_order import (
    are_rows_of_one_table,
    in_order,
    order_is_in_doubt,
    times_of,
    with_unambiguous_times,
)
from ml_project.reading.log import ReadLog
from ml_project.reading.records.arrays import filled, first_filled, with_columns
from ml_project.reading.records.raw import Record
from ml_project.reading.records.sections import DIAGNOSIS_SECTIONS, SECTIONS
from ml_project.reading.records.status import CANCELLED, CORRECTED, FINAL, PRELIMINARY, TAKEN_BACK, TEST, WITHDRAWN

# The values of `report_state`, beside those that a message's own status gives.
CURRENT = "current"
SUPERSEDED = "superseded"
UNREADABLE = "unreadable"

REASONS = {
    SUPERSEDED: "superseded by another message of the same report",
    PRELIMINARY: "the report is preliminary",
    WITHDRAWN: "the lab has withdrawn the report",
    CANCELLED: "the lab has cancelled the report",
    TEST: "it is a test message",
}
_GAP = "another message of the same report cannot be read, and may change it"
_TIE = "two corrections of the report differ and have the same time"
DOUBTS = (_GAP, _TIE)
_NO_TEXT = dict.fromkeys(SECTIONS, "")
_OF_THE_MESSAGE = frozenset((*SECTIONS, "file", "row", "problem", "withdrawn_sections", "result_time", "message_time"))


def as_they_stand(
    messages: Sequence[Record], tasks: Sequence[str] = (), log: ReadLog | None = None, day_first: bool | None = None
) -> list[Record]:
    """The messages of one report in the same order, each with its `report_state`.

    At most one is `current`: the latest, which is given the merged text. Every other has no text, and a `problem`
    that says why. `tasks` are the label columns, which are left unknown where the messages disagree.
    """
    messages = [with_unambiguous_times(message, day_first) for message in messages]
    standing = [_not_current(message, _own_state(message)) for message in messages]
    order = in_order(messages)
    if not order:
        return standing
    report = _Report()
    for place in order:
        report.apply(messages[place])
    state = report.taken_back or SUPERSEDED
    applied = set(order)
    for place, message in enumerate(messages):
        if message["result_status"] == PRELIMINARY:
            standing[place]["report_state"] = state
        elif place in applied and message["result_status"] not in TAKEN_BACK:
            standing[place] = _not_current(message, state)
    if not report.taken_back:
        place = _place_of_latest(messages, report.messages or [messages[order[-1]]])
        standing[place] = _current(messages[place], report, tasks, log)
    return standing


def as_they_stand_alone(records: pa.RecordBatch) -> pa.RecordBatch:
    """What `as_they_stand` gives for each record if it is the only message of its report, for a batch at once."""
    status = records["result_status"]
    says_why = pc.is_in(status, pa.array(REASONS))
    state = pc.if_else(says_why, status, pc.if_else(filled(records["problem"]), UNREADABLE, CURRENT))
    if not says_why.true_count:
        return records.append_column("report_state", state)
    reason = pa.array(REASONS.values()).take(pc.index_in(status, pa.array(REASONS))).fill_null("")
    texts = {section: pc.if_else(says_why, "", records[section]) for section in SECTIONS}
    return with_columns(records, texts | {"problem": first_filled([records["problem"], reason]), "report_state": state})


def merge_facts(records: Sequence[Record], tasks: Sequence[str], log: ReadLog | None) -> Record:
    """The first record, with what it lacks from the others, and with the labels on which they all agree."""
    merged = dict(records[0])
    for name in merged.keys() - _OF_THE_MESSAGE:
        merged[name] = merged[name] or next((one[name] for one in records if one.get(name)), "")
    for name in (*tasks, "tumor_id"):
        if len({record.get(name, "") for record in records} - {""}) > 1:
            merged[name] = ""
            if log:
                cause = "the versions of the report disagree, so it is left unknown"
                log.problem("conflicting_labels", cause, [(merged["file"], merged["row"], name)])
    return merged


def _own_state(message: Record) -> str:
    return message["result_status"] if message["result_status"] in REASONS else UNREADABLE


def _not_current(message: Record, state: str) -> Record:
    return message | _NO_TEXT | {"report_state": state, "problem": message["problem"] or REASONS.get(state, "")}


def _place_of_latest(messages: Sequence[Record], applied: list[Record]) -> int:
    """Of messages with the same status and times, the one that arrived last."""
    last = applied[-1]
    tied = {
        id(one) for one in applied if one["result_status"] == last["result_status"] and times_of(one) == times_of(last)
    }
    return max(place for place, message in enumerate(messages) if id(message) in tied)


def _current(latest: Record, report: _Report, tasks: Sequence[str], log: ReadLog | None) -> Record:
    if report.has_gap or report.has_tie:
        problem = latest["problem"] or (_GAP if report.has_gap else _TIE)
        return latest | _NO_TEXT | {"report_state": UNREADABLE, "problem": problem}
    merged = merge_facts([latest, *reversed(report.messages)], tasks, log)
    texts = {section: "\n".join(report.sections.get(section, ())) for section in SECTIONS}
    if sum(len(text.encode()) for text in texts.values()) > limits.REPORT_BYTES:
        return merged | _NO_TEXT | {"report_state": UNREADABLE, "problem": limits.TOO_LONG}
    return merged | texts | {"report_state": CURRENT}


class _Report:
    """A report as its messages leave it, one after the other."""

    def __init__(self) -> None:
        self.sections: dict[str, list[str]] = {}
        self.messages: list[Record] = []
        self.taken_back: str | None = None
        """The status of the message that withdrew or cancelled it."""
        self.has_gap = False
        """Whether a message since its last diagnosis could not be read."""
        self._replaced: set[str] = set()

    @property
    def latest(self) -> Record | None:
        return self.messages[-1] if self.messages else None

    @property
    def has_tie(self) -> bool:
        """Whether a section stands as one of two corrections left it, with nothing to say which came last."""
        corrections = [message for message in self.messages if message["result_status"] == CORRECTED]
        for section in SECTIONS:
            if section == "addenda":  # They add up, so their order loses none.
                continue
            with_section = [message for message in corrections if message[section]]
            if not with_section or with_section[-1][section] not in self.sections.get(section, ()):
                continue
            *others, last = with_section
            if any(other[section] != last[section] and order_is_in_doubt(other, last) for other in others):
                return True
        return False

    def apply(self, message: Record) -> None:
        status = message["result_status"]
        if status in TAKEN_BACK:
            self._remove(SECTIONS)
            self._replaced.update(message[section] for section in SECTIONS)
            self.taken_back = status
            self.has_gap = False
        elif message["problem"]:
            self.has_gap = True
        else:
            self._add(message)

    def _add(self, message: Record) -> None:
        texts = {section: message[section] for section in SECTIONS if message[section]}
        if message["result_status"] == FINAL and self._is_resent(texts):
            texts = {section: text for section, text in texts.items() if text not in self._replaced}
        states_diagnosis = not texts.keys().isdisjoint(DIAGNOSIS_SECTIONS)
        if self.taken_back and not states_diagnosis and "other_text" not in texts:
            return
        self.taken_back = None
        self.has_gap = self.has_gap and not states_diagnosis
        if self.latest and _other_patient(self.latest, message):
            self._remove(SECTIONS)
            self.messages = []
        if message["result_status"] == CORRECTED:
            self._remove(_corrected_sections(message, self.sections))
        for section, text in texts.items():
            parts = self.sections.get(section, [])
            if self._is_next_line(message, text, parts):
                self.sections[section] = [*parts, text]
            elif not any(text in part for part in parts):  # new text goes first, where truncation cannot lose it
                self.sections[section] = [text, *(part for part in parts if part not in text)]
        self.messages.append(message)

    def _is_next_line(self, message: Record, text: str, parts: list[str]) -> bool:
        """A table can give a line to a row and not number them. They must not be turned round, or lose a repeat."""
        latest = self.latest
        if not latest or not parts or "\n" in text or all(part in text for part in parts):
            return False
        return are_rows_of_one_table([latest, message]) and times_of(latest) == times_of(message)

    def _is_resent(self, texts: dict[str, str]) -> bool:
        """Whether it brings back what was corrected or withdrawn. A report with a new diagnosis is issued anew."""
        return all(texts[section] in self._replaced for section in DIAGNOSIS_SECTIONS if section in texts)

    def _remove(self, sections: Sequence[str]) -> None:
        for section in sections:
            self._replaced.update(self.sections.pop(section, ()))


def _corrected_sections(message: Record, present: Collection[str]) -> list[str]:
    """Those that it has or withdraws. Addenda add up, and a whole text also holds every other section."""
    sections = [section for section in SECTIONS if message[section] or message["text"]]
    if message["final_diagnosis"]:
        sections.append("text")
        if not any(section in present for section in DIAGNOSIS_SECTIONS):  # then the old diagnosis was in there
            sections.append("other_text")
    return [*(section for section in sections if section != "addenda"), *message["withdrawn_sections"].split()]


def _other_patient(earlier: Record, later: Record) -> bool:
    comparable = earlier["patient_id"] and earlier["patient_scope"] == later["patient_scope"]
    return bool(comparable and earlier["patient_id"] != later["patient_id"])
