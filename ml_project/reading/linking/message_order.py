"""The order of a report's messages, by their own times and not by their arrival."""

from collections.abc import Sequence

from ml_project.reading import limits
from ml_project.reading.records.dates import parse_time, with_year_first
from ml_project.reading.records.raw import Record
from ml_project.reading.records.sections import SECTIONS
from ml_project.reading.records.status import CANCELLED, CORRECTED, FINAL, WITHDRAWN

_RANK = {FINAL: 0, CORRECTED: 1, WITHDRAWN: 2, CANCELLED: 2}


def with_unambiguous_times(message: Record, day_first: bool | None) -> Record:
    return message | {name: with_year_first(message[name], day_first) for name in ("result_time", "message_time")}


def order_is_in_doubt(earlier: Record, later: Record) -> bool:
    """Whether two messages both have times, and those do not show that `later` came last.

    A time says nothing against a finer one within it: 2024 is neither before nor after 2024-02-13.
    """
    if not any(times_of(earlier)) or not any(times_of(later)):
        return False
    for first, second in zip(times_of(earlier), times_of(later), strict=True):
        if not first.startswith(second) and not second.startswith(first):
            return first > second
    return True


def is_merely_empty(message: Record) -> bool:
    """Whether it has no text and revises nothing, so that it cannot change its report."""
    return message["result_status"] == FINAL and message["problem"] == limits.NO_TEXT


def times_of(message: Record) -> tuple[str, str]:
    """When the result was issued, else when it was sent; and when it was sent."""
    sent = parse_time(message["message_time"])
    return parse_time(message["result_time"]) or sent, sent


def in_order(messages: Sequence[Record]) -> list[int]:
    """The places of the messages that make the report, earliest first.

    Times are compared only as finely as all of them are given. Within a tie a correction follows what it corrects,
    and a withdrawal comes last. After that, the rows of one table keep their order.
    """
    times = {
        place: times_of(message)
        for place, message in enumerate(messages)
        if message["result_status"] in _RANK and not is_merely_empty(message)
    }
    digits = min((len(issued) for issued, _ in times.values()), default=0)
    in_one_table = are_rows_of_one_table(messages)

    def key(place: int) -> tuple:
        message = messages[place]
        rank = _RANK[message["result_status"]]
        if not digits:
            return rank, bool(message["problem"])
        last_resort = [] if in_one_table else [message[section] for section in SECTIONS]
        return times[place][0][:digits], rank, times[place], not message["problem"], last_resort

    return sorted(times, key=key)


def are_rows_of_one_table(messages: Sequence[Record]) -> bool:
    """Whether their order in the file means something, as it does where each row is a line of the report."""
    return len({one["file"] for one in messages}) == 1 and not any(one["message_time"] for one in messages)
