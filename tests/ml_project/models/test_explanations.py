"""The kernels that choose phrases, against the same rules in regular expressions and NumPy."""

import re

import numpy as np
import pytest

from ml_project.kernels import phrase_context
from ml_project.models.mtcnn.explanations import LEAST_EXPLAINED, PHRASES, Explanations
from ml_project.models.mtcnn.network import Network
from ml_project.tasks.classes import Classes
from ml_project.text.tokeniser import Tokeniser, as_arrow

DOUBT = (
    r"no|not|neither|nor|without|negative|free\s+(?:of|from)|absence|rule\s+out|r/o|exclude|history|h/o"
    r"|suspicious|suggestive|possible|possibly|probable|versus|vs"
)
BEFORE = re.compile(
    rf"(?<![a-z0-9])(?:(?:{DOUBT})\b(?:[^.;:\n]|(?<= of| or)\n|(?<=for)\n)*"
    r"|(?:non|pre|well|moderately|poorly)[-\s]+|(?:[a-z0-9]+-\n?)+)\Z"
)
AFTER = re.compile(
    r"(?:-[a-z0-9]+)*(?:\s+in[-\s]+situ\b|\s+situ\b)?"
    r"(?:(?: +[a-z]+){0,3}?[ :]+"
    r"(?:not\s+(?:identified|seen|present|found|detected)|absent|none|negative)(?= *(?:[.;,\n]|\Z)))?"
)
WORDS = [
    *("no", "not", "nor", "note", "free of", "free\nfrom", "free", "r/o", "vs", "of", "or", "for", "non", "well"),
    *("in", "situ", "in situ", "not seen", "not\nfound", "none", "negative", "absent", "her2", "tumor", "x" * 45),
]
BETWEEN = [*"     \n\n--.,:;_\t", "  ", "-\n", ": ", " - "]


def random_texts(count):
    random = np.random.default_rng(0)
    for size in random.integers(1, 40, count):
        pairs = zip(random.choice(WORDS, size), random.choice(BETWEEN, size), strict=True)
        yield "".join(word + between for word, between in pairs)[: -1 if size % 2 else None]


def words_of(text):
    return [word.span() for word in re.finditer("[a-z0-9]+", text)]


def with_its_context(text, start, end):
    return phrase_context.with_its_context(np.frombuffer(text.encode(), np.uint8), start, end)


def expected_context(text, start, end):
    while before := BEFORE.search(text, max(start - 80, 0), start):
        start = before.start()
    return start, AFTER.match(text, end).end()


@pytest.mark.parametrize(
    "text",
    [
        "lesion: <non-[invasive carcinoma]>, low grade",
        "lesion: <non [invasive]> carcinoma",
        "margins clear. <no evidence of [invasive carcinoma]>. ductal",
        "<poorly [differentiated carcinoma]>",
        "<negative for\n[carcinoma]>",
        "<[lymphovascular] invasion: not identified>\ngrade 2",
        "<[ductal carcinoma in] situ>, high grade",
        "<[her2]-negative> tumor",
        "no necrosis. <[invasive carcinoma]> negative for her2",
        "no necrosis\n<[invasive carcinoma]>\nmargins: negative",
    ],
)
def test_a_phrase_keeps_the_words_that_turn_its_meaning(text):
    """The window is in square brackets, and the phrase in angle brackets."""
    bare = text.translate(str.maketrans("", "", "<>[]"))
    start, end = with_its_context(bare, text.index("[") - 1, text.index("]") - 2)
    assert (start, end) == (text.index("<"), text.index(">") - 3)


def test_every_window_is_widened_as_the_expressions_say():
    for text in random_texts(1000):
        for window in words_of(text):
            assert with_its_context(text, *window) == expected_context(text, *window), (text, window)


def expected_phrases(text, winners, widths, pushes, max_tokens):
    words, totals, chosen = np.array(words_of(text)[:max_tokens]), {}, []
    for winner, width, push in zip(winners.tolist(), widths, pushes.tolist(), strict=True):
        first, last = np.clip(winner - (width - 1) // 2 + np.array([0, width - 1]), 0, len(words) - 1)
        window = (words[first, 0], words[last, 1])
        totals[window] = totals.get(window, 0) + push
    for window in sorted(totals, key=lambda window: (-totals[window], window)):
        phrase = expected_context(text, *window)
        if totals[window] > 0 and all(phrase[1] <= start or end <= phrase[0] for start, end in chosen):
            chosen.append(phrase)
    return chosen[:PHRASES]


def test_the_likeliest_codes_have_the_phrases_that_add_most():
    classes, tokeniser = Classes({"two": "ab", "five": "cdefg"}), Tokeniser(["no", "not", "in", "tumor", "of"], 20)
    shapes = {"embeddings": (7, 4), "kernel_0": (1, 4, 9), "kernel_1": (4, 4, 9), "bias": (18,)}
    shapes |= {"heads_kernel": (18, 7), "heads_bias": (7,)}
    random = np.random.default_rng(0)
    network = Network({name: random.standard_normal(shape, np.float32) / 2 for name, shape in shapes.items()})
    texts = [*random_texts(60), "..."]
    features, winners = network.features(tokeniser(texts))
    probabilities = classes.split(classes.softmax(network.heads(features)))
    heads = {task: np.ma.MaskedArray(head, random.random(head.shape) < 0.3) for task, head in probabilities.items()}
    arguments = (as_arrow([text.upper() for text in texts]), heads, features, winners, network, classes, 20)
    *found, wordless = Explanations(*arguments).likeliest()
    table = Explanations(*arguments).table()
    assert wordless == {"two": [], "five": []} and set(table.iloc[-1]) == {""}
    for report, text in enumerate(texts[:-1]):
        for task, matrix in classes.split(network.head_matrix).items():
            head, likely = heads[task][report], found[report][task]
            assert [one.probability for one in likely] == sorted(head.compressed(), reverse=True)[:3]
            quoted = []
            for code, probability, phrases in likely:
                pushes = features[report] * (matrix[:, classes.codes[task].index(code)] - matrix.mean(axis=1))
                expected = expected_phrases(text, winners[report], [1] * 9 + [4] * 9, pushes, 20)
                assert phrases == (expected if probability >= LEAST_EXPLAINED else [])
                words = [[word[-40:] for word in re.findall("[a-z0-9]+", text[start:end])] for start, end in phrases]
                quoted += [f"{code}: {' | '.join(map(' '.join, words))}"] if phrases else []
            assert table[f"{task}_phrases"][report] == "; ".join(quoted)
            assert table[f"{task}_top3"][report] == "; ".join(f"{one.code} {one.probability:.3f}" for one in likely)
