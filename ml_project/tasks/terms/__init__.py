"""The terms that the second reader knows: phrases, each with what it states. docs/reader.md explains the tables."""

import csv
import re
from enum import StrEnum, auto
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, ValidationError, model_validator

from ml_project.errors import InputError
from ml_project.settings import Settings

MOST_PHRASES = 20_000
_CHOICE = re.compile(r"\{([^{}]*)\}")
_PHRASE = re.compile(r"[~*]?[a-z0-9][a-z0-9 :/]*\*?")
_SILENT = re.compile(r"[-,'()]|(?<! )/")
"""Read as spaces. A stroke that stands alone, as in "3 / 3", is one between numerals."""
_SITES = r"(C\d\d\d?(-C\d\d\d?)?( +|$))*"
_HISTOLOGIES = r"(\d{4}(-\d{4})?( +|$))*"


class Kind(StrEnum):
    SITE = auto()
    """An organ, or a part that only one organ has."""
    SUBSITE = auto()
    """A part that says nothing without its organ, such as "upper lobe"."""
    SPREAD = auto()
    """A place where cancer is usually found because it has spread there."""
    PROCEDURE = auto()
    TUMOR = auto()
    """The name of a tumour."""
    GROWTH = auto()
    """A word for a tumour that says nothing of its kind."""
    TYPE = auto()
    """A word that narrows a tumour's name, such as "mucinous"."""
    SOFTENER = auto()
    """Makes the type before it no part of the name, as in "with mucinous features"."""
    LABEL = auto()
    """Says that the types beside it are the tumour's, as in "Histologic type: ductal"."""
    BENIGN = auto()
    NONE_LEFT = auto()
    """Says that treatment left no tumour, as "ypT0" does."""
    BEHAVIOR = auto()
    SUPERFICIAL = auto()
    """Words such as "surface", which beside a tumour that is not called invasive may mean that it is in situ."""
    SIDE = auto()
    GRADE = auto()
    GRADE_MARK = auto()
    """A grade such as "G3", which may as well be the number of a cassette."""
    GRADE_HINT = auto()
    """Words such as "poor", which speak against a lower grade but do not state one. Without codes, they speak of
    some grade, which must then be stated beside them."""
    METASTASIS = auto()
    ORIGIN = auto()
    """Says that the site beside it is the primary."""
    LIKENESS = auto()
    """Likens this tumour to another, such as one in the history."""
    SEVERAL = auto()
    """Says that there is more than one primary."""
    SECOND_LOOK = auto()
    """Says that the case was looked at again, and so may have been changed."""
    CHANGE = auto()
    """Says that something was changed. That is the diagnosis, unless its clause is about a study or a node."""
    RETRACTION = auto()
    """Says that a diagnosis was taken back."""
    ANCILLARY = auto()
    """A further study, such as receptors, which leaves the diagnosis alone."""
    IGNORE = auto()
    """Says nothing, and hides a shorter phrase that would."""


PLACES = (Kind.SITE, Kind.SUBSITE, Kind.SPREAD, Kind.PROCEDURE)
_CODES = {
    **dict.fromkeys((*PLACES, Kind.ORIGIN), (_SITES, "sites, as C50 C504 or C15-C16")),
    **dict.fromkeys((Kind.TUMOR, Kind.TYPE), (_HISTOLOGIES, "histologies, as 8500 or 8520-8524")),
    Kind.BEHAVIOR: ("[0-3]?", "one digit from 0 to 3"),
    Kind.SIDE: ("[1245]?", "1, 2, 4 or 5"),
    **dict.fromkeys((Kind.GRADE, Kind.GRADE_MARK, Kind.GRADE_HINT), ("([1-4LH]( +|$))*", "1 to 4, L or H")),
}


class Term(Settings):
    """A row of a table. Codes are separated by spaces."""

    kind: Kind
    phrases: str
    """Separated by semicolons. `{a|b}` stands for either, and `*` for the rest of a word."""
    codes: str = ""
    """What a registrar codes it as."""
    includes: str = ""
    """Other codes that it does not contradict, such as those of its subtypes."""
    behavior: Annotated[str, Field(pattern="^[0-3]?$")] = ""
    """Of a tumour, unless the report says otherwise."""
    sites: Annotated[str, Field(pattern=f"^{_SITES}$")] = ""
    """Where a tumour can arise; anywhere if this is empty."""
    only_at: Annotated[str, Field(pattern=f"^(not )?{_SITES}$")] = ""
    """The proposed sites at which the row holds or, after `not`, those at which it does not."""
    codes_from_2018: str = ""
    """Of a grade, if they differ."""

    @model_validator(mode="after")
    def _well_formed(self) -> Self:
        pattern, example = _CODES.get(self.kind, ("", "nothing"))
        if not (re.fullmatch(pattern, self.codes) and re.fullmatch(pattern, self.includes)):
            raise ValueError(f"for the kind {self.kind}, codes and includes hold {example}")
        if self.kind == Kind.TUMOR and not (self.codes and self.behavior):
            raise ValueError("a tumor needs codes and a behavior")
        return self

    def spellings(self) -> list[str]:
        """Every phrase, in lower case and with single spaces."""
        pending = self.phrases.lower().split(";")
        spelled: list[str] = []
        while pending:
            phrase = pending.pop()
            if len(pending) + len(spelled) > MOST_PHRASES:
                raise ValueError(f"a row may stand for at most {MOST_PHRASES:,} phrases")
            if choice := _CHOICE.search(phrase):
                pending += [phrase[: choice.start()] + one + phrase[choice.end() :] for one in choice[1].split("|")]
            elif words := _SILENT.sub(" ", phrase).replace(":", " : ").split():
                spelled.append(" ".join(words))
        return list(dict.fromkeys(spelled))


def _term(header: list[str], row: list[str]) -> Term:
    if len(row) > len(header):
        raise ValueError("it has more cells than the header; put quotes around a cell with a separator")
    named = zip_longest(header, row, fillvalue="")
    cells = {name.strip().lower(): " ".join(cell.split()) for name, cell in named if name}
    for name in cells.keys() & {"codes", "includes", "sites", "only_at"}:  # As people write them: c50.4, C50.8
        cells[name] = cells[name].upper().replace(".", "").replace(",", " ").replace("NOT ", "not ")
    return Term.model_validate(cells | {"kind": cells.get("kind", "").lower().replace("tumour", "tumor")})


@cache
def own_terms() -> tuple[Term, ...]:
    tables = (path.read_text("utf-8").splitlines() for path in sorted(Path(__file__).parent.glob("*.csv")))
    return tuple(Term.model_validate(row) for table in tables for row in csv.DictReader(table))


def _rows(path: str) -> list[list[str]]:
    """As a spreadsheet shows them: an empty line is a row, and a line break within quotes starts none."""
    try:
        lines = Path(path).read_text("utf-8-sig").splitlines(keepends=True)
        header = lines[0] if lines else ""
        return list(csv.reader(lines, delimiter=max(",;\t", key=header.count)))
    except (OSError, UnicodeError, csv.Error) as error:
        raise InputError(
            f"The terms in {path} cannot be read ({type(error).__name__}). Save them as CSV UTF-8."
        ) from None


def read_terms(path: str) -> list[Term]:
    """A user's table, with every mistake placed by its row."""
    rows = _rows(path)
    terms = []
    phrases = 0
    for number, row in enumerate(rows[1:], 2):
        if not any(row):
            continue
        try:
            terms.append(_term(rows[0], row))
            spellings = terms[-1].spellings()
            phrases += len(spellings)
            if not spellings or not all(map(_PHRASE.fullmatch, spellings)):
                raise ValueError("write phrases in the letters a to z and digits, with semicolons between them")
            if phrases > MOST_PHRASES:
                raise ValueError(f"the table may hold at most {MOST_PHRASES:,} phrases")
        except ValidationError as error:
            mistake = error.errors()[0]
            cause = ": ".join([*map(str, mistake["loc"]), mistake["msg"].removeprefix("Value error, ")])
            raise InputError(f"{path}, row {number}: {cause}. docs/reader.md explains the columns.") from None
        except ValueError as error:
            raise InputError(f"{path}, row {number}: {error}.") from None
    if not terms:
        raise InputError(f"{path} has no terms. docs/reader.md explains the columns.")
    return terms
