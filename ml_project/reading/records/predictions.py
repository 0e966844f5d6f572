"""A model's output is never a label, even when nobody objected to it."""

import pyarrow as pa
import pyarrow.compute as pc

from ml_project.reading.context import ReadContext
from ml_project.reading.records.arrays import filled, note, with_columns

_CAUSE = "the row is a model's prediction, so its codes are not taken as labels. Give codes that registrars chose"


def without_predicted_labels(raw: pa.RecordBatch, context: ReadContext) -> pa.RecordBatch:
    """A workbook's rows for blind audit show no confidence, so the codes that a registrar wrote there stay."""
    labels = [name for name in context.columns.labels if name in raw.schema.names]
    mark = next((name for name in ("model_confidence", "model_digest") if name in raw.schema.names), None)
    if not labels or not mark:
        return raw
    predicted = filled(raw[mark])
    note(context.log, raw, "predictions_as_labels", predicted, "", _CAUSE)
    return with_columns(raw, {name: pc.if_else(predicted, "", raw[name]) for name in labels})
