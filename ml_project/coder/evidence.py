"""What a registrar is shown beside a report's proposed codes."""

from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.coder.coder import Coder
from ml_project.models.mtcnn.explanations import LEAST_EXPLAINED, Explanations, Likely, Span
from ml_project.text.tokeniser import as_arrow, plain
from ml_project.text.tokens import slices
from ml_project.writing.workbook.rows import Evidence

_MARKS_FOR_A_TASK = 2


def _likeliest(coder: Coder, texts: pa.Array, labs: np.ndarray) -> list[dict[str, list[Likely]]]:
    features, winners = coder.network.features(coder.tokeniser(texts))
    found: dict[int, dict[str, list[Likely]]] = {}
    for heads, rows in coder.by_heads(labs):
        confidences = heads.proposer.confidences(heads.probabilities(features[rows], labs[rows]))
        read = (features[rows], winners[rows], heads.explained, coder.classes, coder.tokeniser.max_tokens)
        found |= zip(rows.tolist(), Explanations(texts.take(rows), confidences, *read).likeliest(), strict=True)
    return [found[row] for row in range(len(texts))]


def evidence_for(
    coder: Coder, texts: Sequence[str], labs: Sequence[str], open_tasks: Sequence[Sequence[str]]
) -> Iterator[Evidence]:
    """For each text, the likely codes of its open tasks, and the phrases that drove the likeliest."""
    for part in slices(len(texts), coder.network.batch_size):
        found = _likeliest(coder, as_arrow(texts[part]), np.array(labs[part], object))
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
