"""What was read and what was wrong with it, without a value, an id or report text."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import islice

WHOLE_FILE = 0
"""The `row` of a record or a problem that is a whole file. Rows count from 1."""

PLACES_FOR_A_CAUSE = 10
_MOST_CAUSES = 100
_MOST_COLUMNS = 300


@dataclass(frozen=True)
class Problem:
    """One place in the input and what is wrong there."""

    file: str
    row: int
    column: str
    cause: str

    def __str__(self) -> str:
        row = "" if self.row == WHOLE_FILE else f"row {self.row}"
        column = f"column {self.column}" if self.column else ""
        place = ", ".join(filter(None, (self.file, row, column)))
        return f"{place}: {self.cause}"


class ReadLog:
    """Counts everything, and keeps the first few places of each cause."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._places: dict[str, list[Problem]] = {}
        self._totals: Counter[str] = Counter()
        self._columns: dict[tuple[str, str | None], None] = {}

    def count(self, name: str, number: int = 1) -> None:
        """Add to a count. The name becomes a metric, so it must not come from the input."""
        self._counts[name] += number

    def problem(self, name: str, cause: str, places: Iterable[tuple[str, int, str]], number: int = 1) -> None:
        """Count `number` problems of one cause under `name`. A place is a file, a row and a column."""
        self.count(name, number)
        if cause in self._places or len(self._places) < _MOST_CAUSES:
            kept = self._places.setdefault(cause, [])
            kept.extend(Problem(*place, cause) for place in islice(places, PLACES_FOR_A_CAUSE - len(kept)))
            self._totals[cause] += number

    def column(self, name: str, read_as: str | None) -> None:
        """Note a column of the input, with ours that it was read as, if any."""
        if len(self._columns) < _MOST_COLUMNS:
            self._columns[name, read_as] = None

    def column_lines(self, used: bool) -> list[str]:
        """The columns that were used, or those that were not, for the terminal."""
        names = [
            name if ours in (None, name) else f"{name} (as {ours})"
            for name, ours in self._columns
            if bool(ours) == used
        ]
        return [f"columns {'used' if used else 'not used'}: {', '.join(names)}"] if names else []

    def counts(self) -> dict[str, int]:
        return dict(self._counts)

    def problems(self) -> list[Problem]:
        return [problem for kept in self._places.values() for problem in kept]

    def lines(self, unplaced: Collection[str] = ()) -> list[str]:
        """The counts and then the problems, for the terminal. The `unplaced` causes are only counted."""
        lines = [f"{name.replace('_', ' ')}: {number:,}" for name, number in self._counts.items()]
        for cause, kept in self._places.items():
            if cause in unplaced:
                continue
            lines += map(str, dict.fromkeys(kept))
            if unlisted := self._totals[cause] - len(kept):
                lines.append(f"  and {unlisted:,} more like that")
        return lines
