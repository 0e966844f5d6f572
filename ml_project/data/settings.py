"""Settings of the data and its preparation."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from ml_project.reading.options import ReadOptions
from ml_project.settings import Settings
from ml_project.storage.addresses import Source

TaskName = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_]{0,60}$")]


class DataSettings(Settings):
    sources: tuple[Source, ...] = ()
    """Reports: files, folders, `s3://` addresses, SQL sources or `casebook`. `--data` replaces them."""
    labels: tuple[Source, ...] = ()
    """A second source of labels, joined to the reports."""
    read: ReadOptions = ReadOptions()
    """How to read them."""
    tasks: tuple[TaskName, ...] | None = None
    """Label columns to learn. By default, those of the six standard tasks and `reportable` that have labels."""
    patient_ids: Literal["per-registry", "global"] = "per-registry"
    """Whether each registry numbers its own patients, or one id at two registries is one patient."""
    folds: Annotated[int, Field(ge=2, le=100)] = 4
    """The most folds that the training reports are grouped into."""
    folds_across_labs: bool = False
    """With a date hold-out, fold by registry or lab and not by time. The model keeps less, but serves any lab."""
    validation_list: str | None = None
    """A CSV or Excel file of valid site, histology and behavior combinations, in SEER's layout."""
    store: str | None = None
    """The data store, a folder or an `s3://` prefix. By default `PATHCODER_STORE`, else a private folder."""


class TextSettings(Settings):
    max_tokens: Annotated[int, Field(ge=10, le=100_000)] = 4000
    """Words of a report that are read."""
    max_words: PositiveInt = 200_000
    """The largest vocabulary."""
    min_patients: Annotated[int, Field(ge=5, le=50)] = 5
    """A word, or a class of a task of your own, must have been seen for this many patients to ship with the model."""
