"""What a registrar is shown beside a report's proposed codes."""

from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow.compute as pc

from ml_project.coder.coder import Coder
from ml_project.models.mtcnn.explanations import LEAST_EXPLAINED, Span, likeliest
from ml_project.text.tokeniser import as_arrow, plain
from ml_project.writing.workbook.rows import Evidence

_MARKS_FOR_A_TASK = 2


def evidence_for(coder: Coder, texts: Sequence[str], open_tasks: Sequence[Sequence[str]]) -> Iterator[Evidence]:
    """For each text, the likely codes of its open tasks, and the phrases that drove the likeliest."""
    network = coder.network
    for start in range(0, len(texts), network.batch_size):
        part = slice(start, start + network.batch_size)
        features, winners = network.features(coder.tokeniser(texts[part]))
        heads = coder.proposer.confidences(coder.classes.softmax(network.heads(features)))
        limit = coder.tokeniser.max_tokens
        found = likeliest(as_arrow(texts[part]), heads, features, winners, network, coder.classes, limit)
        for text, tasks, codes in zip(texts[part], open_tasks[part], found, strict=True):
            likely = {task: [one.code for one in codes[task] if one.probability >= LEAST_EXPLAINED] for task in tasks}
            marks = [span for task in tasks for one in codes[task][:1] for span in one.phrases[:_MARKS_FOR_A_TASK]]
            yield Evidence(likely, _as_written(text, sorted(set(marks))))


def _as_written(text: str, spans: list[Span]) -> list[Span]:
    """In `plain`, a character beyond ASCII may have become several, or none."""
    if text.isascii():
        return spans
    ends = np.cumsum(pc.binary_length(plain(list(text))).to_numpy())
    return [(int(ends.searchsorted(start, "right")), int(ends.searchsorted(end)) + 1) for start, end in spans]
