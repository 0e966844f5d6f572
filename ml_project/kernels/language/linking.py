"""Builds an Aho-Corasick automaton, which then takes one step for each byte of text."""

import numpy as np

from ml_project.kernels import kernel


@kernel
def link(spelled: np.ndarray, bounds: np.ndarray, numbers: np.ndarray, symbols: int) -> tuple[np.ndarray, np.ndarray]:
    """The moves, and what ends at each state. Pattern i is `spelled[bounds[i] : bounds[i + 1]]`.

    `numbers` has a row for each pattern and a column for each list that it may be in, with 0 where it is not.
    """
    moves = np.zeros((len(spelled) + 1, symbols), np.uint32)
    endings = np.zeros((len(moves), numbers.shape[1]), np.int32)
    states = 1
    for pattern in range(len(numbers)):
        state = 0
        for symbol in spelled[bounds[pattern] : bounds[pattern + 1]]:
            if not moves[state, symbol]:
                moves[state, symbol] = states
                states += 1
            state = moves[state, symbol]
        for column in range(numbers.shape[1]):
            endings[state, column] = numbers[pattern, column]
    # Where the trie has no child, move as the state's longest proper suffix would. Shallow states come first.
    queue = np.zeros(states, np.int64)
    suffixes = np.zeros(states, np.int64)
    queued = 1
    for turn in range(states):
        state = queue[turn]
        suffix = suffixes[state]
        for column in range(numbers.shape[1]):
            endings[state, column] = endings[state, column] or endings[suffix, column]
        for symbol in range(symbols):
            child = moves[state, symbol]
            if not child:
                moves[state, symbol] = moves[suffix, symbol]
                continue
            suffixes[child] = moves[suffix, symbol] if state else 0
            queue[queued] = child
            queued += 1
    return moves[:states].copy(), endings[:states].copy()
