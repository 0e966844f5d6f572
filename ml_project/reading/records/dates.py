"""Dates as people write them, turned into ISO dates that may be partial: 2019, 2019-03, 2019-03-07."""

import datetime
import re
from functools import lru_cache

from ml_project.tasks.codes import is_blank

INVALID = "not a date. Write dates as 2024-02-01"
AMBIGUOUS = "the day and the month could be either way round, so only the year is used. Set `day_first` in the config"

_UNKNOWN_PART = (0, 99)  # as NAACCR writes a month or a day
_YEARS = range(1900, 2100)
_EXCEL_EPOCH = datetime.date(1899, 12, 30)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TIME = r"(?:[t ,]+\d\d?:\d\d.*)?"
_COMPACT = re.compile(r"(\d{4})(?:(\d\d)(?:(\d\d)(?:t?\d{2,6})?)?)?(?:\.\d+)?(?:[+-]\d{4}|z)?")
_COMPACT_CLOCK = re.compile(r"\d{8}t?(?P<hour>\d\d)(?P<minute>\d\d)?(?P<second>\d\d)?")
_CLOCK = re.compile(r"[t ,](?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d))?")
_YEAR_FIRST = re.compile(rf"(\d{{4}})[-/.](\d\d?)(?:[-/.](\d\d?))?{_TIME}")
_YEAR_LAST = re.compile(rf"(\d\d?)[-/.](\d\d?)[-/.](\d{{4}}|\d\d){_TIME}")
_DAY_MONTH = re.compile(rf"(?:(?P<day>\d\d?)[-. ]*)?(?P<month>[a-z]{{3,9}})[-., ]*(?P<year>\d{{4}}|\d\d){_TIME}")
_MONTH_DAY = re.compile(rf"(?P<month>[a-z]{{3,9}})\.? (?P<day>\d\d?),? (?P<year>\d{{4}}){_TIME}")


@lru_cache(maxsize=65_536)
def parse_date(value: str, day_first: bool | None) -> tuple[str, str]:
    """As much of the date as is certain, and what was wrong with the rest, if anything."""
    value = value.strip().lower()
    if is_blank(value) or set(value) <= set("9-/") or set(value) <= set("0-/"):
        return "", ""
    if re.fullmatch(r"[2-5]\d{4}(\.\d+)?", value):  # a spreadsheet's date that has lost its format
        return (_EXCEL_EPOCH + datetime.timedelta(int(value[:5]))).isoformat(), ""
    if match := _COMPACT.fullmatch(value) or _YEAR_FIRST.fullmatch(value):
        return _iso(*(int(part or 0) for part in match.groups()))
    if match := _YEAR_LAST.fullmatch(value):
        first = int(match[1])
        second = int(match[2])
        year = _year(match[3])
        if day_first is None and first != second and max(first, second) <= 12:
            return (str(year), AMBIGUOUS) if year in _YEARS else ("", INVALID)
        swap = first > 12 if day_first is None else day_first
        return _iso(year, second, first) if swap else _iso(year, first, second)
    match = _DAY_MONTH.fullmatch(value) or _MONTH_DAY.fullmatch(value)
    if match and match["month"][:3] in _MONTHS:
        return _iso(_year(match["year"]), _MONTHS.index(match["month"][:3]) + 1, int(match["day"] or 0))
    return "", INVALID


def is_full(date: str) -> bool:
    """Whether an ISO date has its month and its day."""
    return len(date) == len("2024-02-01")


def _year(digits: str) -> int:
    return int(digits) if len(digits) == 4 else datetime.datetime.strptime(f"{int(digits):02d}", "%y").year


def _iso(year: int, month: int, day: int) -> tuple[str, str]:
    if year not in _YEARS:
        return "", INVALID
    if month in _UNKNOWN_PART:
        return str(year), ""
    try:
        if day in _UNKNOWN_PART:
            return datetime.date(year, month, 1).isoformat()[:7], ""
        return datetime.date(year, month, day).isoformat(), ""
    except ValueError:
        return "", INVALID


def with_year_first(moment: str, day_first: bool | None) -> str:
    """03/01/2024 1:05 PM as 2024-03-01 1:05 pm, if `day_first` says how to read it. Anything else stays as it is."""
    written = moment.strip().lower()
    if day_first is None or not (match := _YEAR_LAST.fullmatch(written)):
        return moment
    date, _ = parse_date(written, day_first)
    return date + written[match.end(3) :] if is_full(date) else moment


def parse_time(value: str) -> str:
    """A moment as up to 14 digits, from the year to the second, as far as it is given. One with a zone is in UTC."""
    value = value.strip().lower()
    digits = parse_date(value, None)[0].replace("-", "")
    clock = _COMPACT_CLOCK.match(value) or _CLOCK.search(value)
    if len(digits) < len("20240201") or not clock:
        return digits
    hour = int(clock["hour"])
    if half := re.search(r"([ap])\.?m", value):
        hour = hour % 12 + (12 if half[1] == "p" else 0)
    moment = datetime.datetime.strptime(digits, "%Y%m%d") + datetime.timedelta(
        hours=hour, minutes=int(clock["minute"] or 0), seconds=int(clock["second"] or 0)
    )
    if zone := re.search(r"([+-])(\d\d):?(\d\d)$", value):
        moment -= datetime.timedelta(hours=int(zone[1] + zone[2]), minutes=int(zone[1] + zone[3]))
    given = sum(clock[part] is not None for part in ("hour", "minute", "second"))
    return moment.strftime("%Y%m%d%H%M%S")[: len(digits) + 2 * given]
