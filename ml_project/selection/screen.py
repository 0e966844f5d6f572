"""Stops text that is not a cancer report, by rules that need no training data (see docs/screen.md)."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import pyarrow as pa
from numba import njit

from ml_project.selection.automaton import COLON, DIGIT, QUERY, SPACE, STOP, Automaton, compile_phrases
from ml_project.selection.lexicon import PHRASES, Cue

CANCER = 0
NO_CANCER = 1
NOT_PATHOLOGY = 2

_REACH_FORWARD = 14
_REACH_BACK = 6
_HISTORY_WORDS = 60
_SURELY_PATHOLOGY = 8


def screen(texts: Sequence[str] | pa.Array | pa.ChunkedArray) -> np.ndarray:
    """For each text, `CANCER`, `NO_CANCER` or `NOT_PATHOLOGY`, as int8. A missing text is not pathology."""
    array = pa.array(texts, pa.large_string())
    if isinstance(array, pa.ChunkedArray):
        array = array.combine_chunks()
    if len(array) == 0:
        return np.empty(0, np.int8)
    _, offsets, data = array.buffers()
    bounds = np.frombuffer(offsets, np.int64, len(array) + 1, 8 * array.offset)
    return _screen(np.frombuffer(data or b"", np.uint8), bounds, _automaton())


@cache
def _automaton() -> Automaton:
    return compile_phrases(PHRASES)


@njit(nogil=True, cache=True)
def _screen(data: np.ndarray, bounds: np.ndarray, automaton: Automaton) -> np.ndarray:
    verdicts = np.empty(len(bounds) - 1, np.int8)
    heard = np.full(len(automaton.cues), -1, np.int64)
    for report in range(len(verdicts)):
        verdicts[report] = _read(data[bounds[report] : bounds[report + 1]], automaton, heard, report)
    return verdicts


@njit(nogil=True, cache=True)
def _read(text: np.ndarray, automaton: Automaton, heard: np.ndarray, report: int) -> int:
    symbols, moves, cues, phrases = automaton
    state, last = moves[0, SPACE], SPACE
    word, denied_until, history_until, pending, joined_at = 0, -1, -1, -1, -2
    asserted, pathology, other = False, 0, 0
    at = 0
    while at <= len(text):
        byte = text[at] if at < len(text) else 46
        symbol = symbols[byte]
        if byte == 10 and joined_at < word - 1 and last != COLON:
            if at + 1 < len(text) and not 97 <= text[at + 1] <= 122:
                symbol = STOP
        if symbol < SPACE:
            if last >= SPACE and last != SPACE:
                state = moves[state, SPACE]
            at += 1
            if symbol == DIGIT and last == DIGIT:
                continue
        elif last != SPACE:
            symbol = SPACE
            word += 1
        else:
            at += 1
            if symbol == SPACE:
                continue
        last = symbol
        state = moves[state, symbol]
        if symbol == STOP:
            asserted |= pending >= 0
            pending = denied_until = -1
        if symbol == COLON or symbol == QUERY or symbol == STOP:
            state = moves[state, SPACE]
            last = SPACE
        cue = cues[state]
        if cue == 0:
            continue
        if cue & Cue.JOINS.value:
            joined_at = word - 1
        if cue & Cue.OPENS_HISTORY.value:
            history_until = word + _HISTORY_WORDS
        if cue & Cue.OPENS_BODY.value:
            history_until = -1
        if cue & (Cue.DENIES_LAST.value | Cue.RETRACTS.value) and word - pending <= _REACH_BACK:
            pending = -1
        if cue & Cue.DENIES_NEXT.value:
            denied_until = word + _REACH_FORWARD
        if cue & Cue.AFFIRMS.value:
            denied_until = -1
        if cue & Cue.FINDING.value and word > denied_until and word > history_until:
            pending = word
        if heard[phrases[state]] != report:
            heard[phrases[state]] = report
            pathology += 2 if cue & Cue.PATHOLOGY.value else 1 if cue & Cue.PATHOLOGY_HINT.value else 0
            other += 2 if cue & Cue.OTHER_DOCUMENT.value else 0
        if asserted and pathology - other >= _SURELY_PATHOLOGY:
            return CANCER
    if pathology <= other:
        return NOT_PATHOLOGY
    return CANCER if asserted else NO_CANCER
