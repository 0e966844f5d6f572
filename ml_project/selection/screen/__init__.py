"""Stops text that is not a cancer report, by rules that need no training data (see docs/screen.md)."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import pyarrow as pa
from numba import njit

from ml_project.selection.screen.automaton import COLON, QUERY, SPACE, STOP, Automaton, compile_phrases
from ml_project.selection.screen.lexicon import PHRASES

CANCER = 0
NO_CANCER = 1
NOT_PATHOLOGY = 2

# How many words each kind of cue reaches.
_DENIAL_AHEAD = 18
_DENIAL_BACK = 8
_RETRACTION = 3
_ASIDE = 8
_HISTORY = 50

_STRONG = 3
"""What a telling phrase or a stated diagnosis scores. A hint, or a cancer named in passing, scores 1."""
_OTHER_HINT = 2
"""Letters and scans quote pathology more often than pathology quotes them, so their hints score more."""
_WORDS_A_POINT = 25
"""Any text hits on a hint of pathology now and then, so a longer one needs more."""
_SURELY_PATHOLOGY = 16
"""A text with this score holds a pathology report, whatever else is bound in with it."""
_WRAPPED_LINE = 36
"""A shorter line was ended on purpose."""
_CAPITAL_WITHIN = 200
_NEVER = -(2**62)
_RUNS_ON, _COMMA_OR_DASH, _PARAGRAPH = range(3)
_NEWLINE, _FULL_STOP, _BLANK, _COMMA, _DASH = b"\n. ,-"
_LOWER, _UPPER, _DIGITS = tuple(b"az"), tuple(b"AZ"), tuple(b"09")


def screen(texts: Sequence[str] | pa.Array | pa.ChunkedArray) -> np.ndarray:
    """For each text, `CANCER`, `NO_CANCER` or `NOT_PATHOLOGY`, as int8. A missing text is not pathology."""
    array = texts if isinstance(texts, pa.Array | pa.ChunkedArray) else pa.array(texts, pa.large_string())
    if len(array) == 0:
        return np.empty(0, np.int8)
    if isinstance(array, pa.ChunkedArray):
        return np.concatenate([screen(chunk) for chunk in array.chunks])
    if array.type != pa.large_string() or array.null_count:
        array = array.cast(pa.large_string()).fill_null("")
    _, offsets, data = array.buffers()
    bounds = np.frombuffer(offsets, np.int64, len(array) + 1, 8 * array.offset).copy()
    # Numba compiles once for writable arrays and once more for read-only ones.
    text = np.frombuffer(memoryview(data or b"").toreadonly(), np.uint8)
    return _screen(text, bounds, _automaton())


@cache
def _automaton() -> Automaton:
    return compile_phrases(PHRASES)


@njit(nogil=True, cache=True)
def _screen(text: np.ndarray, bounds: np.ndarray, automaton: Automaton) -> np.ndarray:
    verdicts = np.empty(len(bounds) - 1, np.int8)
    heard = np.empty(len(automaton.cues), np.bool_)
    for report in range(len(verdicts)):
        heard[:] = False
        verdicts[report] = _judge(text[bounds[report] : bounds[report + 1]], automaton, heard)
    return verdicts


@njit(nogil=True)
def _judge(text: np.ndarray, automaton: Automaton, heard: np.ndarray) -> int:
    """Read one report. A finding is pending while a denial could still follow, and then it counts."""
    symbols, moves, phrases, cues = automaton
    at, line_start, state, word = 0, 0, moves[0, SPACE], 0
    denial = aside = history = pending = _NEVER  # The number of the word at which each began.
    joined = tumour = benign = False
    weight = cancer = pathology = other = 0
    while at <= len(text) and (cancer < _STRONG or pathology < _SURELY_PATHOLOGY):
        phrase, mark = 0, SPACE
        if at < len(text) and symbols[text[at]] < SPACE:
            word += 1
            while at < len(text) and symbols[text[at]] < SPACE:
                state = moves[state, symbols[text[at]]]
                phrase = phrases[state] or phrase
                at += 1
        else:
            mark, at, line_start, pause = _read_gap(text, at, line_start, joined, symbols)
            if pause or mark != SPACE:
                aside = _NEVER
            if mark == SPACE:
                continue
            if pause == _PARAGRAPH and word > history:
                history = _NEVER
            state = moves[state, mark]
        state = moves[state, SPACE]
        phrase = phrases[state] or phrase
        cue = cues[phrase]
        was_joined, joined = joined, cue.joins

        if word - pending <= (_RETRACTION if cue.retracts else _DENIAL_BACK if cue.denies_last else -1):
            benign, pending = True, _NEVER
        if pending != _NEVER and (mark == STOP or cue.changes_topic or word - pending > _DENIAL_BACK):
            cancer, pending = cancer + weight, _NEVER
        if mark == STOP or (mark == COLON and not was_joined) or cue.affirms or cue.denies_last or cue.opens_body:
            denial = _NEVER
        if not phrase:
            continue

        if cue.denies_next:
            denial = word
        if cue.digresses or cue.presents or cue.affirms:
            aside = word if cue.digresses else _NEVER
        if cue.opens_history or cue.opens_body:
            history = word if cue.opens_history else _NEVER
        in_body = word - history > _HISTORY
        if in_body:
            denied = word - denial <= _DENIAL_AHEAD
            benign |= cue.benign or (denied and (cue.finding or cue.tumour))
            tumour |= cue.tumour and not denied
            if cue.finding and not denied:
                weight = max(1 if word - aside <= _ASIDE else _STRONG, weight if pending != _NEVER else 0)
                pending = word
        if not heard[phrase]:
            heard[phrase] = True
            pathology += _STRONG * cue.pathology + cue.pathology_hint
            other += _STRONG * cue.other + _OTHER_HINT * (cue.other_hint and in_body)

    if pathology < _SURELY_PATHOLOGY and pathology <= other + min(word // _WORDS_A_POINT, _STRONG - 1):
        return NOT_PATHOLOGY
    return CANCER if cancer >= _STRONG or ((cancer or tumour) and not benign) else NO_CANCER


@njit(nogil=True, inline="always")
def _read_gap(
    text: np.ndarray, at: int, line_start: int, joined: bool, symbols: np.ndarray
) -> tuple[int, int, int, int]:
    """Read up to the next word or mark.

    Gives the symbol that the gap amounts to, its end, where the line there starts, and its kind of pause.
    """
    start, line, breaks = at, at - line_start, 0
    stop = bullet = comma = False
    while at < len(text):
        byte, symbol = text[at], symbols[text[at]]
        if symbol < SPACE:
            break
        if symbol in (COLON, QUERY):
            if at == start:
                return symbol, at + 1, line_start, _RUNS_ON
            break
        if byte == _NEWLINE:
            breaks, line_start = breaks + 1, at + 1
        stop |= symbol == STOP
        comma |= byte == _COMMA or (byte == _DASH and at > start)
        bullet |= breaks > 0 and byte > _BLANK
        at += 1
    pause = _PARAGRAPH if breaks > 1 else _COMMA_OR_DASH if comma else _RUNS_ON
    if at == len(text):
        return STOP, at + 1, line_start, pause
    if joined or not (stop or breaks):
        goes_on = True
    elif stop:
        goes_on = _is_stray(text, start, at)
    else:
        goes_on = breaks == 1 and not bullet and (line >= _WRAPPED_LINE or _is_in(text[at], _LOWER))
    return SPACE if goes_on else STOP, at, line_start, pause


@njit(nogil=True)
def _is_stray(text: np.ndarray, start: int, end: int) -> bool:
    """Whether a gap's full stop is a decimal point, or a scanner's speck before a lower-case word."""
    if text[start] != _FULL_STOP:
        return False
    if not _is_in(text[end], _LOWER):
        return end == start + 1 and _is_in(text[end], _DIGITS)
    # Lower case says nothing in text that has no capitals.
    at = start
    while at > max(start - _CAPITAL_WITHIN, 0) and not _is_in(text[at], _UPPER):
        at -= 1
    return _is_in(text[at], _UPPER)


@njit(nogil=True, inline="always")
def _is_in(byte: int, span: tuple[int, ...]) -> bool:
    return span[0] <= byte <= span[1]
