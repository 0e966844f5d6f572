"""Compiles the screen's lexicon to an Aho-Corasick automaton: one table look-up for each byte of text."""

from collections import defaultdict, deque
from collections.abc import Mapping
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from ml_project.selection.lexicon import Cue

ALPHABET = ascii_lowercase + "0 :?."
DIGIT, SPACE, COLON, QUERY, STOP = map(ALPHABET.index, "0 :?.")


class Automaton(NamedTuple):
    """Reads words that are separated by single spaces."""

    symbols: np.ndarray
    """Each byte's place in `ALPHABET`. A byte that has none is a space."""
    moves: np.ndarray
    """The next state, by state and symbol."""
    cues: np.ndarray
    """For each state, the cues of the longest phrase that ends there."""
    phrases: np.ndarray
    """For each state, a number that identifies that phrase."""


def compile_phrases(lexicon: Mapping[Cue, str]) -> Automaton:
    patterns: dict[str, int] = defaultdict(int)
    for cue, phrases in lexicon.items():
        for phrase in phrases.split(","):
            patterns[f" {phrase.strip()} ".removeprefix(" *").removesuffix("* ")] |= cue.value

    children: list[dict[int, int]] = [{}]
    ends = {}
    for pattern, flags in patterns.items():
        state = 0
        for symbol in map(ALPHABET.index, pattern):
            state = children[state].setdefault(symbol, len(children))
            if state == len(children):
                children.append({})
        ends[state] = flags

    moves = np.zeros((len(children), 32), np.uint16)
    cues = np.zeros(len(children), np.uint16)
    longest = np.zeros(len(children), np.uint16)
    queue = deque([(0, 0)])
    while queue:
        state, fallback = queue.popleft()
        longest[state] = state if state in ends else longest[fallback]
        cues[state] = ends.get(state, cues[fallback])
        moves[state] = moves[fallback]
        for symbol, child in children[state].items():
            queue.append((child, int(moves[state, symbol])))
            moves[state, symbol] = child
    return Automaton(_symbols(), moves, cues, longest)


def _symbols() -> np.ndarray:
    symbols = np.full(256, SPACE, np.uint8)
    for symbol, character in enumerate(ALPHABET):
        symbols[[ord(character), ord(character.upper())]] = symbol
    symbols[ord("0") : ord("9") + 1] = DIGIT
    symbols[[ord(";"), ord("!")]] = STOP
    return symbols
