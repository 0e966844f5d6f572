"""Finds the phrases of a report that add most to a class's logit. Texts are in lower-case ASCII."""

import numpy as np

from ml_project.kernels import kernel
from ml_project.kernels.phrase_context import IN_A_WORD, with_its_context

_SPACE = ord(" ")


@kernel
def _word_bounds(text: np.ndarray, most: int) -> np.ndarray:
    """The start and the end of each of the first words."""
    bounds = np.empty(len(text) + 2, np.int64)
    count = 0
    inside = False
    for at in range(len(text)):  # Without branches: where words end is too irregular to predict.
        bounds[np.uint64(count)] = at
        count += IN_A_WORD[text[at]] != inside
        inside = IN_A_WORD[text[at]]
    bounds[count] = len(text)
    words = min((count + 1) // 2, most)
    return bounds[: 2 * words].reshape(words, 2)


@kernel
def _windows(words: np.ndarray, winners: np.ndarray, widths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The different windows at which the filters won, in the order of the text, and the number of each filter's."""
    widest = widths.max()
    last_word = len(words) - 1
    keys = np.empty(len(winners), np.int64)
    for feature in range(len(winners)):
        first = winners[feature] - (widths[feature] - 1) // 2
        last = min(max(first + widths[feature] - 1, 0), last_word)
        first = min(max(first, 0), last_word)
        keys[feature] = first * widest + last - first
    numbers = np.zeros(len(words) * widest, np.int64)
    numbers[keys] = 1
    distinct = np.flatnonzero(numbers)
    windows = np.empty((len(distinct), 2), np.int64)
    for number, key in enumerate(distinct):
        numbers[key] = number
        first, more = divmod(np.uint32(key), np.uint32(widest))
        windows[number, 0] = words[first, 0]
        windows[number, 1] = words[first + more, 1]
    return windows, numbers[keys]


@kernel
def _overlaps(start: int, end: int, others: np.ndarray) -> bool:
    found = False
    for other in range(len(others)):
        found |= others[other, 0] < end and start < others[other, 1]
    return found


@kernel
def _strongest(text: np.ndarray, windows: np.ndarray, totals: np.ndarray, phrases: np.ndarray) -> int:
    """Fill `phrases` from the windows with the highest totals, without overlaps. Returns how many there are."""
    count = 0
    while count < len(phrases):
        best = 0
        highest = 0.0
        for window in range(len(totals)):
            if totals[window] > highest and not _overlaps(windows[window, 0], windows[window, 1], phrases[:count]):
                best = window
                highest = totals[window]
        if not highest:
            break
        totals[best] = 0
        start, end = with_its_context(text, windows[best, 0], windows[best, 1])
        if not _overlaps(start, end, phrases[:count]):
            phrases[count, 0] = start
            phrases[count, 1] = end
            count += 1
    return count


@kernel
def find_phrases(
    data: np.ndarray,
    offsets: np.ndarray,
    max_tokens: int,
    features: np.ndarray,
    winners: np.ndarray,
    widths: np.ndarray,
    weights: np.ndarray,
    classes: np.ndarray,
    wanted: np.ndarray,
    most: int,
) -> tuple[np.ndarray, np.ndarray]:
    """For each report's `classes` that are `wanted`: up to `most` phrases' starts and ends, and how many they are.

    `weights` has a row for each class. Filters that won at one window add up.
    """
    phrases = np.zeros((*classes.shape, most, 2), np.int64)
    counts = np.zeros(classes.shape, np.int64)
    for report in range(len(classes)):
        text = data[offsets[report] : offsets[report + 1]]
        words = _word_bounds(text, max_tokens)
        if not len(words):
            continue
        windows, window_of = _windows(words, winners[report], widths)
        for place in np.flatnonzero(wanted[report]):
            totals = np.zeros(len(windows))
            weight = weights[classes[report, place]]
            for feature in range(len(weight)):
                totals[np.uint64(window_of[feature])] += features[report, feature] * weight[feature]
            counts[report, place] = _strongest(text, windows, totals, phrases[report, place])
    return phrases, counts


@kernel
def quote(data: np.ndarray, spans: np.ndarray, longest_word: int) -> tuple[np.ndarray, np.ndarray]:
    """The words of each span with one space between, as bytes and offsets. Of a longer word only the end is kept."""
    out = np.empty((spans[:, 1] - spans[:, 0]).sum(), np.uint8)
    offsets = np.zeros(len(spans) + 1, np.int64)
    size = 0
    for number in range(len(spans)):
        text = data[spans[number, 0] : spans[number, 1]]
        words = _word_bounds(text, len(text))
        for word in range(len(words)):
            if word:
                out[size] = _SPACE
                size += 1
            for at in range(max(words[word, 0], words[word, 1] - longest_word), words[word, 1]):
                out[size] = text[at]
                size += 1
        offsets[number + 1] = size
    return out, offsets
