"""Predictions, in the form that the destination is for."""

from collections.abc import Iterable

import pandas as pd

from ml_project.data.readers.options import SqlSource
from ml_project.data.writers.tables import write_table

__all__ = ["CARRIED", "write_predictions", "write_table"]

# Only NAACCR XML needs these, to say whose tumour a code belongs to.
CARRIED = ["patient_id", "tumor_id", "registry", "facility", "year"]


def write_predictions(batches: Iterable[pd.DataFrame], destination: str | SqlSource) -> int:
    """Write the predictions and return the number of rows."""
    return write_table((batch.drop(columns=CARRIED, errors="ignore") for batch in batches), destination)
