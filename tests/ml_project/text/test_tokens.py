import re
from unicodedata import normalize

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ml_project.text.tokeniser import Tokeniser, Words, as_arrow, fingerprints, plain
from ml_project.text.tokens import FIRST_WORD, UNKNOWN
from ml_project.text.vocabulary import VocabularyBuilder


def spelled(texts, limit=1000):
    found = Words.of(plain(texts), limit)
    return [list(map(found.spell, range(*span))) for span in zip(found.offsets, found.offsets[1:], strict=False)]


@given(st.lists(st.text(st.characters(max_codepoint=127), max_size=40), max_size=5), st.integers(1, 12))
def test_words_are_lower_cased_runs_of_letters_and_digits(texts, limit):
    assert spelled(texts, limit) == [re.findall("[a-z0-9]+", text.lower())[:limit] for text in texts]


@given(st.lists(st.text(max_size=30), max_size=5))
def test_any_text_is_read_alone_as_in_a_batch(texts):
    assert spelled(texts) == [spelled([text])[0] for text in texts]


def test_typography_does_not_change_words():
    typeset = "\ufeffCarci\u00adnoma\u00a0in\u2013situ, \ufb01broid na\u00efve nai\u0308ve \uff27\uff12 G3"
    assert spelled(["ascii", typeset])[1] == ["carcinoma", "in", "situ", "fibroid", "naive", "naive", "g2", "g3"]


def test_ids_follow_the_vocabulary():
    tokens = Tokeniser(["left", "breast"], 10)(["LEFT\r\nbreast, upper", ""])
    assert tokens[0].tolist() == [FIRST_WORD, FIRST_WORD + 1, UNKNOWN]
    assert tokens.lengths.tolist() == [3, 0]


def test_fingerprints_see_words_and_their_order():
    same, spaced, swapped = fingerprints(["left breast", " Left\r\nbreast.", "breast left"])
    assert same == spaced != swapped


reports = st.tuples(
    st.lists(st.sampled_from(["aa", "bb", "cc", "8500", "s12345"]), max_size=5), st.integers(0, 7), st.integers(0, 2)
)


@given(st.lists(reports, min_size=15, max_size=40), st.booleans())
def test_the_vocabulary_needs_five_patients_and_two_facilities(rows, several):
    builder = VocabularyBuilder(5, several)
    for part in (rows[:3], rows[3:]):
        texts, patients, facilities = zip(*part, strict=True)
        words = Words.of(plain(list(map(" ".join, texts))), 99)
        builder.add(words, np.array(patients), np.ones(len(texts), int), np.array(facilities))

    def qualifies(word):
        having = [row for row in rows if word in row[0]]
        return len({row[1] for row in having}) >= 5 and (not several or len({row[2] for row in having} - {0}) > 1)

    expected = sorted(filter(qualifies, ["8500", "aa", "bb", "cc"]), key=lambda w: -sum(r[0].count(w) for r in rows))
    assert builder.vocabulary(99) == expected


@given(st.lists(st.text(max_size=12), max_size=6), st.integers(0, 2))
def test_folding_matches_unicode_decomposition(texts, skip):
    decomposed = (re.sub("[\u0300-\u036f\u00ad\u200c\u200d\u2060]", "", normalize("NFKD", text)) for text in texts)
    for text, folded in zip(list(decomposed)[skip:], plain(as_arrow(texts)[skip:]).to_pylist(), strict=True):
        for character, byte in zip(text, folded, strict=True):
            assert byte == character if character.isascii() else byte in "*-\n\x1a"
