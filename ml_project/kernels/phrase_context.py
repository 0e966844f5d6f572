"""Widens a window of words to those that turn its meaning, so that "non-invasive" is not cut down to "invasive".

Texts are in lower-case ASCII.
"""

import re

import numpy as np

from ml_project.kernels import kernel

_CONTEXT_CHARACTERS = 80
_WORDS_BEFORE_A_DENIAL = 3
_NEW_LINE = ord("\n")
_HYPHEN = ord("-")
_ANY_SPACE = ord(" ")


def _characters(pattern: str) -> np.ndarray:
    return np.array([bool(re.match(pattern, chr(byte), re.DOTALL)) for byte in range(256)])


def _phrases(*phrases: str) -> np.ndarray:
    """A row of bytes for each, ended by zeros. A space in a phrase stands for any run of white space."""
    width = max(map(len, phrases)) + 1
    return np.array([list(phrase.encode().ljust(width, b"\0")) for phrase in phrases], np.uint8)


IN_A_WORD = _characters("[a-z0-9]")
_LETTER = _characters("[a-z]")
_GOES_ON_A_WORD = _characters("[a-z0-9_]")
_SPACE = _characters(" ")
_WHITE = _characters(r"\s")
_WHITE_OR_HYPHEN = _characters(r"[-\s]")
_SPACE_OR_COLON = _characters("[ :]")
_ENDS_A_CLAUSE = _characters("[.;:\n]")
_ENDS_A_DENIAL = _characters("[.;,\n]")

_DOUBTS = _phrases(
    *("no", "not", "neither", "nor", "without", "negative", "free of", "free from", "absence"),
    *("rule out", "r/o", "exclude", "history", "h/o"),
    *("suspicious", "suggestive", "possible", "possibly", "probable", "versus", "vs"),
)
_PREFIXES = _phrases("non", "pre", "well", "moderately", "poorly")
_DENIALS = _phrases(
    *("not identified", "not seen", "not present", "not found", "not detected", "absent", "none", "negative")
)
_IN, _SITU = _phrases(" in", "situ")
# A line that ends in one of these is wrapped, and its clause goes on.
_OPEN_ENDS = np.array([list(b" of"), list(b" or"), list(b"for")], np.uint8)


@kernel
def _skip(text: np.ndarray, at: int, characters: np.ndarray) -> int:
    while at < len(text) and characters[text[at]]:
        at += 1
    return at


@kernel
def _past(text: np.ndarray, at: int, phrase: np.ndarray) -> int:
    """The end of the phrase if it begins here, and else the same place."""
    end = at
    for character in phrase:
        if not character:
            break
        if character == _ANY_SPACE and end < len(text) and _WHITE[text[end]]:
            end = _skip(text, end, _WHITE)
        elif end < len(text) and text[end] == character:
            end += 1
        else:
            return at
    return end


@kernel
def _past_whole_words(text: np.ndarray, at: int, phrase: np.ndarray) -> int:
    end = _past(text, at, phrase)
    return at if end < len(text) and _GOES_ON_A_WORD[text[end]] else end


@kernel
def _is_wrapped(text: np.ndarray, at: int) -> bool:
    if text[at] == _NEW_LINE and at >= _OPEN_ENDS.shape[1]:
        for ending in _OPEN_ENDS:
            if text[at - 3] == ending[0] and text[at - 2] == ending[1] and text[at - 1] == ending[2]:
                return True
    return False


@kernel
def _is_hyphenated_to_the_end(text: np.ndarray, at: int) -> bool:
    while at < len(text):
        hyphen = _skip(text, at, IN_A_WORD)
        if hyphen == at or hyphen == len(text) or text[hyphen] != _HYPHEN:
            return False
        at = hyphen + 1
        if at < len(text) and text[at] == _NEW_LINE:
            at += 1
    return True


@kernel
def _turns_what_follows(text: np.ndarray, at: int, last_clause: int) -> bool:
    """Whether the word here is a doubt in the text's last clause, or a prefix or a degree at the text's end."""
    for doubt in range(len(_DOUBTS)):
        if _DOUBTS[doubt, 0] == text[at] and _past_whole_words(text, at, _DOUBTS[doubt]) >= max(last_clause, at + 1):
            return True
    for prefix in range(len(_PREFIXES)):
        if _PREFIXES[prefix, 0] == text[at]:
            end = _past(text, at, _PREFIXES[prefix])
            if at < end < len(text) and _skip(text, end, _WHITE_OR_HYPHEN) == len(text):
                return True
    return _is_hyphenated_to_the_end(text, at)


@kernel
def _turning_word(text: np.ndarray) -> int:
    """The first word near the text's end that turns what would follow it, or else the end."""
    earliest = max(len(text) - _CONTEXT_CHARACTERS, 0)
    clause = len(text)
    while clause > earliest and (not _ENDS_A_CLAUSE[text[clause - 1]] or _is_wrapped(text, clause - 1)):
        clause -= 1
    for at in range(earliest, len(text)):
        begins_a_word = IN_A_WORD[text[at]] and not (at and IN_A_WORD[text[at - 1]])
        if begins_a_word and _turns_what_follows(text, at, clause):
            return at
    return len(text)


@kernel
def _past_hyphenated(text: np.ndarray, at: int) -> int:
    while at + 1 < len(text) and text[at] == _HYPHEN and IN_A_WORD[text[at + 1]]:
        at = _skip(text, at + 1, IN_A_WORD)
    return at


@kernel
def _past_in_situ(text: np.ndarray, at: int) -> int:
    """Past "in situ", or past "situ" alone where the window ends in "in"."""
    past_in = _past(text, at, _IN)
    word = _skip(text, past_in, _WHITE_OR_HYPHEN if past_in > at else _WHITE)
    end = _past_whole_words(text, word, _SITU)
    return end if past_in < word < end else at


@kernel
def _past_denial(text: np.ndarray, at: int) -> int:
    """Past a denial, a few words on, that ends its clause or answers its heading."""
    place = at
    for _ in range(_WORDS_BEFORE_A_DENIAL + 1):
        word = _skip(text, place, _SPACE_OR_COLON)
        for denial in range(len(_DENIALS)):
            end = _past(text, word, _DENIALS[denial])
            following = _skip(text, end, _SPACE)
            if place < word < end and (following == len(text) or _ENDS_A_DENIAL[text[following]]):
                return end
        word = _skip(text, place, _SPACE)
        end = _skip(text, word, _LETTER)
        if not place < word < end:
            break
        place = end
    return at


@kernel
def with_its_context(text: np.ndarray, start: int, end: int) -> tuple[int, int]:
    earlier = _turning_word(text[:start])
    while earlier < start:
        start = earlier
        earlier = _turning_word(text[:start])
    return start, _past_denial(text, _past_in_situ(text, _past_hyphenated(text, end)))
