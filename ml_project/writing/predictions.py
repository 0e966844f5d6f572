"""Predictions, in the form that the destination is for."""

from collections.abc import Iterable

import pandas as pd

from ml_project.storage.addresses import SqlSource
from ml_project.writing.tables import suffix_of, write_table

__all__ = ["CARRIED", "write_predictions", "write_table"]

# Only NAACCR XML needs these, to say whose tumour a code belongs to.
CARRIED = ["patient_id", "tumor_id", "registry", "facility", "year"]


def write_predictions(batches: Iterable[pd.DataFrame], destination: str | SqlSource) -> int:
    """Write the predictions and return the number of rows."""
    if suffix_of(destination) == ".xml":
        from ml_project.writing import naaccr_xml

        return write_table(batches, destination, naaccr_xml.write)
    tables = (batch.drop(columns=CARRIED, errors="ignore") for batch in batches)
    return write_table(map(_blinded, tables) if suffix_of(destination) == ".xlsx" else tables, destination)


def _blinded(batch: pd.DataFrame) -> pd.DataFrame:
    """A registrar codes an audited report without seeing anything that the model made of it."""
    if "audit" not in batch or not batch["audit"].any():
        return batch
    sheet = batch.astype(object)
    sheet.loc[batch["audit"], batch.columns.difference(["report_id", "audit", "model_digest"])] = ""
    sheet.loc[batch["audit"], ["decision", "reason"]] = ["review", "blind audit"]
    return sheet
