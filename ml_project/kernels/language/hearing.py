"""From a text's bytes to events: the phrases in it, and the punctuation between them."""

import numpy as np

from ml_project.kernels import inline, kernel
from ml_project.kernels.language.layout import COLON, FOREIGN_LETTER, QUERY, SLASH, SPACE, STOP, Automaton

_WRAPPED_LINE = 36
"""A shorter line was ended on purpose."""
_CAPITAL_WITHIN = 200
_LONGEST_LABEL = 2
_LONGEST_FIELD_NAME = 45
_NEWLINE, _FULL_STOP, _BLANK, _COMMA, _DASH, _BRACKET, _STROKE = b"\n. ,-)/"
_BEFORE_A_VALUE = tuple(b":|\t")
_AFTER_A_NAME = (*_BEFORE_A_VALUE, _FULL_STOP, _NEWLINE)
_LOWER = tuple(b"az")
_UPPER = tuple(b"AZ")
_DIGITS = tuple(b"09")
_STAGE = ord("T")
_ROMAN = tuple(b"IViv")
_LAST_EIGHT_WORDS = 0xFF
"""An event keeps a bit for each."""
_CUE, _PHRASE = range(2)
"""The columns of an automaton's `endings`."""


@inline
def _is_in(byte: int, span: tuple[int, ...]) -> bool:
    return span[0] <= byte <= span[1]


@inline
def _is_numeral(byte: int) -> bool:
    return _is_in(byte, _DIGITS) or byte in _ROMAN


@inline
def _is_decimal_point(text: np.ndarray, at: int) -> bool:
    point = at + 1 < len(text) and text[at] == _FULL_STOP
    return point and _is_in(text[at - 1], _DIGITS) and _is_in(text[at + 1], _DIGITS)


@inline
def _is_lower_case(text: np.ndarray, at: int) -> bool:
    """Of the word that starts here. A stage such as "pT3" or "ypT3" may well begin a sentence."""
    last = len(text) - 1
    stage = text[min(at + 1, last)] == _STAGE or text[min(at + 2, last)] == _STAGE
    return _is_in(text[at], _LOWER) and not stage


@inline
def _is_stray(text: np.ndarray, start: int, end: int) -> bool:
    """Whether a gap's full stop comes before a number, or is a scanner's speck before a lower-case word."""
    if text[start] != _FULL_STOP:
        return False
    if not _is_lower_case(text, end):
        return end == start + 1 and _is_in(text[end], _DIGITS)
    # Lower case says nothing in text that has no capitals.
    at = start
    while at > max(start - _CAPITAL_WITHIN, 0) and not _is_in(text[at], _UPPER):
        at -= 1
    return _is_in(text[at], _UPPER)


@inline
def _starts_a_field(text: np.ndarray, at: int) -> bool:
    """Whether a line begins as in a checklist or a table: with a name, and then a colon, a rule or a wide gap."""
    end = at
    wide = False
    while not wide and end < min(at + _LONGEST_FIELD_NAME, len(text) - 3) and text[end] not in _AFTER_A_NAME:
        end += 1
        wide = text[end] in (_BLANK, _FULL_STOP) and text[end] == text[end + 1] == text[end + 2]
    return _is_in(text[at], _UPPER) and (wide or text[end] in _BEFORE_A_VALUE)


@inline
def _read_gap(text: np.ndarray, at: int, line: int, joined: bool, symbols: np.ndarray) -> tuple:
    """Read up to the next word or mark, from `line` bytes into a line.

    Gives the symbol that the gap amounts to, its end, its line breaks, and whether it has a comma or a dash, and a
    letter of another script.
    """
    start = at
    breaks = 0
    stop = bullet = comma = stroke = foreign = False
    while at < len(text):
        byte = text[at]
        symbol = symbols[byte]
        if symbol < SPACE:
            break
        if symbol in (COLON, QUERY):
            if at == start:
                return np.int64(symbol), at + 1, 0, False, False
            break
        breaks += byte == _NEWLINE
        stop |= symbol == STOP
        comma |= byte == _COMMA or (byte == _DASH and at > start)
        stroke |= byte == _STROKE
        foreign |= byte == FOREIGN_LETTER
        bullet |= breaks > 0 and byte > _BLANK
        at += 1
    if at == len(text):
        return STOP, at + 1, breaks, comma, foreign
    if stroke and start and _is_numeral(text[start - 1]) and _is_numeral(text[at]):
        return SLASH, at, breaks, comma, foreign  # "Grade 2/3" is one grade, and "grade 2-3" is two.
    if joined or not (stop or breaks):
        goes_on = True
    elif stop:
        goes_on = _is_stray(text, start, at)
    else:
        wrapped = line >= _WRAPPED_LINE and (comma or not _starts_a_field(text, at))
        goes_on = breaks == 1 and not bullet and (wrapped or _is_lower_case(text, at))
    return SPACE if goes_on else STOP, at, breaks, comma, foreign


@inline
def _drop_covered_phrases(events: np.ndarray, phrases: np.ndarray) -> None:
    """So that "cervical lymph node" does not also name the cervix."""
    covered_from = np.iinfo(np.int32).max
    for at in range(len(events) - 1, -1, -1):
        event = events[at]
        if event.phrase:
            first_word = event.word - phrases[event.phrase].words + 1
            if first_word >= covered_from:
                event.phrase = 0
            covered_from = min(covered_from, first_word)


@kernel
def hear(text: np.ndarray, automaton: Automaton, events: np.ndarray) -> tuple[int, int, bool]:
    """Fill `events`, which has room for one for each byte and one more.

    Gives their number, the number of words, and whether there is a letter of another script.
    """
    symbols = automaton.symbols
    moves = automaton.moves
    endings = automaton.endings
    cues = automaton.cues
    state = moves[0, SPACE]
    at = line_start = word_start = count = word = capitals = joins = openers = 0
    joined = any_foreign = False
    clause_words = 0
    while at <= len(text):
        cue = phrase = breaks = 0
        mark = SPACE
        comma = label = False
        is_word = at < len(text) and symbols[text[at]] < SPACE
        if is_word:
            word += 1
            clause_words += 1
            word_start = at
            capitals = capitals << 1 & _LAST_EIGHT_WORDS | _is_in(text[at], _UPPER)
            joins = joins << 1 & _LAST_EIGHT_WORDS
            openers = openers << 1 & _LAST_EIGHT_WORDS | (clause_words == 1 or at == line_start)
            while at < len(text) and symbols[text[np.uint64(at)]] < SPACE:
                state = moves[state, symbols[text[np.uint64(at)]]]
                cue = max(endings[state, _CUE], cue)  # Longer ones have higher numbers.
                phrase = max(endings[state, _PHRASE], phrase)
                at += 1
                if _is_decimal_point(text, at):  # So that "grade 2, 3.5 cm" does not hold "grade 2 3".
                    word += 1
                    at += 1
            if at + 1 < len(text) and text[at] == _BLANK and symbols[text[at + 1]] < SPACE:
                at += 1  # Most gaps are one space.
        else:
            start = at
            mark, at, breaks, comma, foreign = _read_gap(text, at, at - line_start, joined, symbols)
            any_foreign |= foreign
            if breaks > 1:
                joins &= ~1
            if breaks:
                line_start = at
            if clause_words == 1 and start - word_start <= _LONGEST_LABEL and start < len(text):
                label = text[start] in (_FULL_STOP, _BRACKET) or mark == COLON
            if mark == STOP:
                clause_words = 0
            if mark != SPACE:
                state = moves[state, mark]
        if is_word or mark != SPACE:
            state = moves[state, SPACE]
            cue = max(endings[state, _CUE], cue)
            phrase = max(endings[state, _PHRASE], phrase)
            joined = cues[cue].joins
            if is_word:
                joins |= joined
            else:
                joins &= ~1
        if cue or phrase or mark != SPACE or comma or breaks or label:
            event = events[count]
            event.word = word
            event.cue = cue
            event.phrase = phrase
            event.capitals = capitals
            event.joins = joins
            event.openers = openers
            event.mark = mark
            event.comma = comma
            event.breaks = min(breaks, 2)
            event.label = label
            count += 1
    _drop_covered_phrases(events[:count], automaton.phrases)
    return count, word, any_foreign
