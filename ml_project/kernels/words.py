"""Splits bytes into words, and looks words up by their hash."""

import numpy as np

from ml_project.kernels import inline, kernel

_FOLD = np.zeros(256, np.uint8)
"""Each letter or digit in lower case, and zero for a byte that is part of no word."""
for _letter in b"abcdefghijklmnopqrstuvwxyz0123456789":
    _FOLD[_letter] = _FOLD[ord(chr(_letter).upper())] = _letter

# The offset basis and the prime of the 64-bit FNV-1a hash.
_SEED = np.uint64(0xCBF29CE484222325)
_FACTOR = np.uint64(0x100000001B3)
MIXER = np.uint64(0x9E3779B97F4A7C15)
"""2**64 over the golden ratio, the multiplier of Fibonacci hashing."""
# In UTF-8, the least first byte of a character of two, three and four bytes.
_LEADS_TWO = 0xC0
_LEADS_THREE = 0xE0
_LEADS_FOUR = 0xF0


@inline
def _length(lead: int) -> int:
    return 2 + (lead >= _LEADS_THREE) + (lead >= _LEADS_FOUR)


@kernel
def foreign_characters(data: np.ndarray, offsets: np.ndarray) -> tuple:
    """Where each character beyond ASCII starts in UTF-8 texts, and its bytes as one number."""
    span = data[offsets[0] : offsets[-1]]
    count = 0
    for i in range(len(span)):
        count += span[i] >= _LEADS_TWO
    places = np.empty(count, np.int64)
    characters = np.zeros(count, np.int64)
    found = 0
    for i in range(len(span) if count else 0):
        if span[i] >= _LEADS_TWO:
            places[found] = offsets[0] + i
            for byte in span[i : i + _length(span[i])]:
                characters[found] = characters[found] << 8 | byte
            found += 1
    return places, characters


@inline
def _append(out: np.ndarray, size: int, piece: np.ndarray) -> int:
    target = out[size : size + len(piece)]
    for i in range(len(piece)):
        target[i] = piece[i]
    return size + len(piece)


@kernel
def respell(
    data: np.ndarray,
    offsets: np.ndarray,
    places: np.ndarray,
    which: np.ndarray,
    spellings: np.ndarray,
    bounds: np.ndarray,
) -> tuple:
    """The texts and their offsets, with the character at `places[i]` replaced by spelling number `which[i]`."""
    room = offsets[-1] - offsets[0]
    for spelling in which:
        room += bounds[spelling + 1] - bounds[spelling]
    out = np.empty(room, np.uint8)
    starts = np.zeros(len(offsets), np.int64)
    size = 0
    done = 0
    for text in range(len(offsets) - 1):
        position = offsets[text]
        while done < len(places) and places[done] < offsets[text + 1]:
            size = _append(out, size, data[position : places[done]])
            size = _append(out, size, spellings[bounds[which[done]] : bounds[which[done] + 1]])
            position = places[done] + _length(data[places[done]])
            done += 1
        size = _append(out, size, data[position : offsets[text + 1]])
        starts[text + 1] = size
    return out, starts


@kernel
def split(data: np.ndarray, offsets: np.ndarray, limit: int) -> tuple:
    """Hashes and end positions of each text's first `limit` runs of letters and digits, and the texts' offsets."""
    texts = len(offsets) - 1
    room = min((offsets[-1] - offsets[0] + texts) // 2, texts * limit) + 1
    hashes = np.empty(room, np.uint64)
    ends = np.empty(room, np.int64)
    bounds = np.zeros(texts + 1, np.int64)
    count = 0
    for text in range(texts):
        last = count + limit
        state = _SEED
        inside = False
        for i in range(offsets[text], offsets[text + 1]):
            # Without branches: where words end is too irregular to predict.
            letter = _FOLD[data[np.uint64(i)]]
            hashes[np.uint64(count)] = state
            ends[np.uint64(count)] = i
            count += inside & (letter == 0)
            inside = letter != 0
            state = (state ^ np.uint64(letter)) * _FACTOR if inside else _SEED
            if count == last:
                break
        if inside:
            hashes[count] = state
            ends[count] = offsets[text + 1]
            count += 1
        bounds[text + 1] = count
    return hashes[:count], ends[:count], bounds


@inline
def _find(keys: np.ndarray, key: np.uint64) -> np.uint64:
    """The key's place, by linear probing, or else the empty place where it would go."""
    mask = np.uint64(len(keys) - 1)
    place = (key * MIXER >> np.uint64(32)) & mask
    while keys[place] != key and keys[place] != 0:
        place = (place + np.uint64(1)) & mask
    return place


@kernel
def insert(keys: np.ndarray, hashes: np.ndarray) -> np.ndarray:
    """Each hash's place in an open-addressed table with room for them, whose size is a power of two."""
    places = np.empty(len(hashes), np.int64)
    for i in range(len(hashes)):
        places[i] = _find(keys, hashes[i])
        keys[places[i]] = hashes[i]
    return places


@kernel
def look_up(keys: np.ndarray, values: np.ndarray, hashes: np.ndarray) -> np.ndarray:
    """Each hash's value; an absent one gets the value that empty places hold."""
    found = np.empty(len(hashes), np.int32)
    for i in range(len(hashes)):
        found[i] = values[_find(keys, hashes[i])]
    return found


@kernel
def fingerprint(hashes: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """One hash for each text's words, in their order."""
    result = np.empty(len(offsets) - 1, np.uint64)
    for text in range(len(result)):
        state = _SEED
        for word in hashes[offsets[text] : offsets[text + 1]]:
            state = (state ^ word) * MIXER
            state ^= state >> np.uint64(32)
        result[text] = state
    return result
