"""Codes as people write them, turned into the one spelling that models and outputs use.

A normaliser returns what one cell says, as a mapping from task to code, or None if the cell is not a
valid code. One cell can speak for two tasks: ``C50.9`` is a site and a subsite.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping

NEW_GRADE_YEAR = 2018

Codes = dict[str, str]
Normaliser = Callable[[str], Codes | None]


def subsites_in(spans: Iterable[str]) -> list[str]:
    """Every code of some inclusive ranges, written as `500-506`, `C500-C506` or `509`."""
    digits = (span.removeprefix("C") for span in spans)
    return [f"C{number:03d}" for span in digits for number in range(int(span[:3]), int(span[-3:]) + 1)]


# ICD-O-3 topography, as inclusive ranges of the three digits after the C.
_TOPOGRAPHY_RANGES = """
    000-006 008-009 019-024 028-031 039-041 048-052 058-062 068-069 079-081 088-091 098-104 108-113 118-119
    129-132 138-140 142 148 150-155 158-166 168-173 178-189 199 209-212 218 220-221 239-241 248-254 257-260
    268-269 300-301 310-313 318-323 328-329 339-343 348-349 379-384 388 390 398-403 408-414 418-424 440-449
    470-476 478-482 488 490-496 498-506 508-512 518-519 529-531 538-543 548-549 559 569-574 577-579 589
    600-602 608-609 619-621 629-632 637-639 649 659 669-681 688-696 698-701 709-725 728-729 739-741 749-755
    758-765 767-768 770-775 778-779 809
"""
SUBSITES = frozenset(subsites_in(_TOPOGRAPHY_RANGES.split()))
SITES = frozenset(subsite[:3] for subsite in SUBSITES)
HISTOLOGIES = range(8000, 9994)

# What databases and statistics packages write in an empty cell.
_BLANKS = frozenset(("", "na", "n/a", "#n/a", "<na>", "nan", "null", "\\n", ".", "-", "blank(s)"))
# A code may be followed by its name, as in "8500/3: Infiltrating duct carcinoma".
_BEFORE_A_NAME = " :,=(\u2013-"
_NAME = rf"(?:[{_BEFORE_A_NAME}]+(?!(?:or|to|and|vs)\b)[a-z]{{2}}(?!.*(?:c\d\d|\d{{4}})).*)?"
_TOPOGRAPHY = re.compile(rf"(?:c ?(\d\d)(?:[.,]?(\d))?|(\d\d)[.,]?(\d)){_NAME}", re.ASCII)
_MORPHOLOGY = re.compile(rf"(?:m-?)?(\d)[,. ']?(\d{{3}})(?: ?/? ?([012369]))?{_NAME}", re.ASCII)


def is_blank(value: str) -> bool:
    """Whether a cell holds nothing, or a marker for nothing."""
    return value.strip().lower() in _BLANKS


def _tidy(value: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", value).lower().split())


def _whole(value: str) -> str:
    """Drop the decimals that a spreadsheet adds to a whole number."""
    return re.sub(r"^(\d[\d,]*)[.,]00?$", r"\1", _tidy(value))


def undo_excel_date(morphology: str) -> str:
    """Excel takes a typed 8500/3 for March of the year 8500."""
    return re.sub(r"^(\d{4})-0(\d)-01$", r"\1/\2", morphology)


def topography(value: str) -> Codes | None:
    """``C50.9``, ``c509`` and ``509`` give a site and a subsite; ``C50`` gives a site."""
    match = _TOPOGRAPHY.fullmatch(re.sub(r"^(\d{3})\.0$", r"\1", _tidy(value)))
    if not match:
        return None
    code = "C" + "".join(filter(None, match.groups()))
    if code in SUBSITES:
        return {"site": code[:3], "subsite": code}
    return {"site": code} if code in SITES else None


def morphology(value: str) -> Codes | None:
    """``8500/3`` and ``85003`` give a histology and a behavior; ``8500`` gives a histology.

    ``85000`` is not read, since that is how ICD-O-4 writes the histology 8500, whatever its behavior.
    """
    match = _MORPHOLOGY.fullmatch(undo_excel_date(_whole(value)))
    if not match or int(match[1] + match[2]) not in HISTOLOGIES or (match[3] == "0" and "/" not in match[0]):
        return None
    return {"histology": match[1] + match[2]} | ({"behavior": match[3]} if match[3] else {})


def one_of(task: str, names: Mapping[str, str], prefix: str = "") -> Normaliser:
    """A normaliser for a short list of codes, each with its other spellings between bars."""
    codes = {
        spelling: code
        for code, spellings in names.items()
        for spelling in (code.lower(), *filter(None, spellings.split("|")))
    }

    def normalise(value: str) -> Codes | None:
        spelling = re.sub(rf"^(?:{prefix})", "", _whole(value))
        named = re.fullmatch(rf"0?(\d){_NAME}", spelling)
        code = codes.get(named[1] if named else spelling)
        # "1 - Left" is some other numbering than NAACCR's.
        if named and codes.get(spelling[named.end(1) :].strip(_BEFORE_A_NAME + ").;"), code) != code:
            return None
        return {task: code} if code else None

    return normalise


_LATERALITY = {
    "0": "not paired|not a paired site|unpaired",
    "1": "r|rt|right|right - origin of primary",
    "2": "l|lt|left|left - origin of primary",
    "3": "one side|only one side - side unspecified",
    "4": "b|bilateral|both|bilateral, single primary",
    "5": "midline|paired site: midline tumor",
    "9": "unknown|paired site, but no information concerning laterality",
}
_BEHAVIOR = {
    "0": "benign",
    "1": "borderline|uncertain|borderline malignancy",
    "2": "in situ|in-situ",
    "3": "malignant|invasive",
    "6": "metastatic",
    "9": "",
}
_GRADE_IN_BOTH_ERAS = {
    "1": "i",
    "2": "ii",
    "3": "iii",
    "4": "iv",
    "9": "x|unknown",
    "L": "low|low grade|low-grade",
    "H": "high|high grade|high-grade",
}
_GRADE_BEFORE_2018 = _GRADE_IN_BOTH_ERAS | {
    "1": "i|well differentiated",
    "2": "ii|moderately differentiated",
    "3": "iii|poorly differentiated",
    "4": "iv|undifferentiated|anaplastic",
    "5": "t-cell",
    "6": "b-cell",
    "7": "null cell",
    "8": "nk cell",
}
_GRADE_FROM_2018 = _GRADE_IN_BOTH_ERAS | dict.fromkeys("58ABCDEMS", "")
_GRADE_PREFIX = "grade ?|g ?"

laterality = one_of("laterality", _LATERALITY)
behavior = one_of("behavior", _BEHAVIOR, "/")
grade_before_2018 = one_of("grade", _GRADE_BEFORE_2018, _GRADE_PREFIX)
reportable = one_of("reportable", {"1": "y|yes|t|true", "0": "n|no|f|false"})


def grade_from_2018(task: str) -> Normaliser:
    return one_of(task, _GRADE_FROM_2018, _GRADE_PREFIX)
