"""Compiles the screen's lexicon to an Aho-Corasick automaton: one step for each byte of text."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from ml_project.selection.screen.lexicon import Cue

ALPHABET = ascii_lowercase + "01 :?."
SPACE, COLON, QUERY, STOP = map(ALPHABET.index, " :?.")
"""Letters and digits come before these."""
_NEVER_HIDDEN = (Cue.JOINS, Cue.BENIGN)
"""Cues that a phrase takes from its ending: "negative for" leaves a clause open because "for" does."""


class Automaton(NamedTuple):
    """Finds phrases in words that are separated by single spaces."""

    symbols: np.ndarray
    """Each byte's place in `ALPHABET`. A byte that has none is a space."""
    moves: np.ndarray
    """The next state, by state and symbol."""
    phrases: np.ndarray
    """For each state, the longest phrase that ends there, or 0."""
    cues: np.ndarray
    """For each phrase, a record with a flag for each `Cue`."""


def compile_phrases(lexicon: Mapping[Cue, str]) -> Automaton:
    """Compile phrases written as `ml_project.selection.screen.lexicon` describes."""
    patterns: dict[str, set[Cue]] = defaultdict(set)
    for cue, listed in lexicon.items():
        for pattern in _patterns(listed):
            patterns[pattern].add(cue)

    endings = {cue: tuple(_patterns(lexicon.get(cue, ""))) for cue in _NEVER_HIDDEN}
    cues = np.zeros(len(patterns) + 1, [(cue.value, np.bool_) for cue in Cue])
    for phrase, (pattern, carried) in enumerate(patterns.items(), 1):
        for cue in carried | {cue for cue, ending in endings.items() if pattern.endswith(ending)}:
            cues[cue.value][phrase] = True
    return Automaton(_symbols(), *_link(*_trie(patterns)), cues)


def _patterns(listed: str) -> Iterator[str]:
    for phrase in filter(None, map(str.strip, listed.split(","))):
        for spelling in _misspellings(phrase[1:]) if phrase.startswith("~") else [phrase]:
            yield f" {spelling} ".removeprefix(" *").removesuffix("* ")


def _misspellings(word: str) -> Iterator[str]:
    for at in range(1, len(word)):
        yield word[:at] + word[at + 1 :]
        yield word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :]


def _trie(patterns: Iterable[str]) -> tuple[list[dict[int, int]], dict[int, int]]:
    """Each state's children by symbol, and the phrase that each final state spells."""
    children: list[dict[int, int]] = [{}]
    spelled = {}
    for phrase, pattern in enumerate(patterns, 1):
        state = 0
        for symbol in map(ALPHABET.index, pattern):
            state = children[state].setdefault(symbol, len(children))
            if state == len(children):
                children.append({})
        spelled[state] = phrase
    return children, spelled


def _link(children: list[dict[int, int]], spelled: dict[int, int]) -> tuple[np.ndarray, np.ndarray]:
    """Where the trie has no child, move as the state's longest proper suffix would."""
    moves = np.zeros((len(children), len(ALPHABET)), np.uint16)
    phrases = np.zeros(len(children), np.uint16)
    queue = deque([(0, 0)])
    while queue:
        state, suffix = queue.popleft()
        phrases[state] = spelled.get(state, phrases[suffix])
        moves[state] = moves[suffix]
        for symbol, child in children[state].items():
            queue.append((child, int(moves[state, symbol])))
            moves[state, symbol] = child
    return moves, phrases


def _symbols() -> np.ndarray:
    symbols = np.full(256, SPACE, np.uint8)
    for symbol, character in enumerate(ALPHABET):
        symbols[[ord(character), ord(character.upper())]] = symbol
    symbols[ord("1") : ord("9") + 1] = ALPHABET.index("1")
    symbols[[ord(";"), ord("!")]] = STOP
    return symbols
