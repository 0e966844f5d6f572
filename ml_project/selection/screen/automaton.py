"""Compiles the lexicon's cues and the reader's terms into one automaton."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from ml_project.kernels.language.layout import ALPHABET, SPACE, STOP, Automaton, Section, Status
from ml_project.kernels.language.linking import link
from ml_project.selection.screen.lexicon import Cue
from ml_project.tasks.terms import PLACES, Kind, Term

_NEVER_HIDDEN = (Cue.JOINS, Cue.BENIGN, Cue.EXTENDS)
"""Cues that a phrase takes from its ending: "negative for" leaves a clause open because "for" does."""
_PLACE_IN_ALPHABET = bytes.maketrans(ALPHABET.encode(), bytes(range(len(ALPHABET))))
_SECTIONS = {
    Cue.OPENS_HISTORY: Section.HISTORY,
    Cue.OPENS_SPECIMEN: Section.SPECIMEN,
    Cue.OPENS_GROSS: Section.GROSS,
    Cue.OPENS_FROZEN: Section.FROZEN,
    Cue.OPENS_MICROSCOPIC: Section.MICROSCOPIC,
    Cue.OPENS_DIAGNOSIS: Section.DIAGNOSIS,
    Cue.OPENS_CHECKLIST: Section.DIAGNOSIS,
    Cue.OPENS_COMMENT: Section.COMMENT,
    Cue.OPENS_ADDENDUM: Section.ADDENDUM,
    Cue.OPENS_AMENDMENT: Section.AMENDMENT,
    Cue.OPENS_FREE_TEXT: Section.UNHEADED,
    Cue.OPENS_RESULT: Section.UNHEADED,
}
_OF_NEXT = {
    # Within a sentence, the words of these two headings put what follows in the past.
    Cue.OPENS_HISTORY: Status.RECALLED,
    Cue.OPENS_FROZEN: Status.RECALLED,
    Cue.RECALLS_NEXT: Status.RECALLED,
    Cue.DOUBTS_NEXT: Status.DOUBTED,
    Cue.DENIES_NEXT: Status.DENIED,
}
_OF_LAST = {Cue.RECALLS_LAST: Status.RECALLED, Cue.DOUBTS_LAST: Status.DOUBTED, Cue.DENIES_LAST: Status.DENIED}
_LINKS = {Cue.FILLS, Cue.LINKS_OF, Cue.LINKS_FROM, Cue.LINKS_OR}
_CUE = np.dtype(
    [
        *((name, np.bool_) for name in (*map(str, Cue), "heads", "links")),
        *((name, np.uint8) for name in ("words", "section", "status_of_next", "status_of_last")),
    ]
)
_PHRASE = np.dtype([("words", np.int32), ("start", np.int32), ("end", np.int32)])
_GROUPS = {
    "place": PLACES,
    "any_grade": (Kind.GRADE, Kind.GRADE_MARK, Kind.GRADE_HINT),
    "describes": (Kind.TYPE, Kind.BEHAVIOR, Kind.GRADE, Kind.GRADE_MARK, Kind.LABEL, Kind.METASTASIS),
    "deniable": (Kind.TUMOR, Kind.GROWTH, Kind.BENIGN, Kind.BEHAVIOR, Kind.METASTASIS, Kind.ORIGIN, Kind.SEVERAL),
}
_TRAITS = np.dtype([(name, np.bool_) for name in (*map(str, Kind), *_GROUPS, "organ", "cancer")])


def compile_phrases(lexicon: Mapping[Cue, str], terms: Sequence[Term]) -> Automaton:
    cues_of: dict[str, set[Cue]] = defaultdict(set)
    for cue, listed in lexicon.items():
        for pattern in _patterns(listed.split(",")):
            cues_of[pattern].add(cue)
    for cue in _NEVER_HIDDEN:
        endings = tuple(_patterns(lexicon.get(cue, "").split(",")))
        for pattern, cues in cues_of.items():
            if pattern.endswith(endings):
                cues.add(cue)
    terms_of: dict[str, list[int]] = defaultdict(list)
    for number, term in enumerate(terms):
        for pattern in dict.fromkeys(_patterns(term.spellings())):
            terms_of[pattern] += [] if term.kind == Kind.IGNORE else [number]
    cues_of = {pattern: cues_of[pattern] for pattern in sorted(cues_of, key=len)}
    phrases = sorted(terms_of, key=len)

    numbers: dict[str, list[int]] = defaultdict(lambda: [0, 0])
    for column, patterns in enumerate((cues_of, phrases)):
        for number, pattern in enumerate(patterns, 1):
            numbers[pattern][column] = number
    letters = "".join(numbers)
    if strange := set(letters) - set(ALPHABET):
        raise ValueError(f"a phrase cannot hold {min(strange)!r} there")
    spelled = np.frombuffer(letters.encode().translate(_PLACE_IN_ALPHABET), np.uint8)
    bounds = np.cumsum([0, *map(len, numbers)])
    moves, ends = link(spelled, bounds, np.array(list(numbers.values()), np.int32), len(ALPHABET))

    # Each byte of text waits for its move to come from memory, so a smaller table is a faster one.
    moves = moves.astype(np.promote_types(np.uint16, np.min_scalar_type(len(moves))))

    phrase_table = np.zeros(len(phrases) + 1, _PHRASE)
    phrase_table["words"][1:] = list(map(_words, phrases))
    phrase_table["end"][1:] = np.cumsum([len(terms_of[pattern]) for pattern in phrases])
    phrase_table["start"][1:] = phrase_table["end"][:-1]
    listed_terms = np.array([number for pattern in phrases for number in terms_of[pattern]], np.int32)
    return Automaton(_symbols(), moves, ends, _cue_table(cues_of), phrase_table, listed_terms, _traits(terms))


def _patterns(phrases: Iterable[str]) -> Iterator[str]:
    for phrase in filter(None, map(str.strip, phrases)):
        spellings = _misspellings(phrase[1:]) if phrase.startswith("~") else [phrase]
        if "#" in phrase:
            spellings = [phrase.replace("#", digit) for digit in "123456789"]
        for spelling in spellings:
            yield f" {spelling} ".removeprefix(" *").removesuffix("* ")


def _misspellings(word: str) -> Iterator[str]:
    for at in range(1, len(word)):
        yield word[:at] + word[at + 1 :]
        yield word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :]


def _words(pattern: str) -> int:
    return sum(map(str.isalnum, pattern.split()))


def _cue_table(cues_of: Mapping[str, set[Cue]]) -> np.ndarray:
    table = np.zeros(len(cues_of) + 1, _CUE)
    table["words"][1:] = list(map(_words, cues_of))
    numbers: dict[Cue, list[int]] = defaultdict(list)
    for number, cues in enumerate(cues_of.values(), 1):
        for cue in cues:
            numbers[cue].append(number)
    for cue in Cue:
        table[cue.value][numbers[cue]] = True
    for field, values in (("section", _SECTIONS), ("status_of_next", _OF_NEXT), ("status_of_last", _OF_LAST)):
        for cue, value in values.items():
            table[field][numbers[cue]] = value
    for field, group in (("heads", _SECTIONS), ("links", _LINKS)):
        table[field] = np.any([table[cue.value] for cue in group], axis=0)
    return table


def _traits(terms: Sequence[Term]) -> np.ndarray:
    traits = np.zeros(len(terms), _TRAITS)
    kinds = np.array([term.kind for term in terms], str)
    for name, group in ({kind.value: (kind,) for kind in Kind} | _GROUPS).items():
        traits[name] = np.isin(kinds, group)
    traits["organ"] = traits["site"] | (traits["procedure"] & np.array([bool(term.codes) for term in terms], bool))
    traits["cancer"] = traits["tumor"] & np.array([term.behavior in ("2", "3") for term in terms], bool)
    return traits


def _symbols() -> np.ndarray:
    symbols = np.full(256, SPACE, np.uint8)
    for symbol, character in enumerate(ALPHABET.removesuffix("/")):  # A stroke counts only between numerals.
        symbols[[ord(character), ord(character.upper())]] = symbol
    symbols[[ord(";"), ord("!")]] = STOP
    return symbols
