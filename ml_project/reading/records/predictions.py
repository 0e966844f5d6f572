"""A model's output is never a label, even when nobody objected to it."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.reading.context import ReadContext

_CAUSE = "the row is a model's prediction, so its codes are not taken as labels. Give codes that registrars chose"


def without_predicted_labels(raw: pa.RecordBatch, context: ReadContext) -> pa.RecordBatch:
    """A workbook's rows for blind audit show no confidence, so the codes that a registrar wrote there stay."""
    labels = [name for name in context.columns.labels if name in raw.schema.names]
    mark = next((name for name in ("model_confidence", "model_digest") if name in raw.schema.names), None)
    if not labels or not mark:
        return raw
    predicted = pc.not_equal(raw[mark], "")
    if predicted.true_count:
        places = ((raw["file"][at].as_py(), raw["row"][at].as_py(), "") for at in np.flatnonzero(predicted))
        context.log.problem("predictions_as_labels", _CAUSE, places, predicted.true_count)
    for name in labels:
        raw = raw.set_column(raw.schema.get_field_index(name), name, pc.if_else(predicted, "", raw[name]))
    return raw
