"""Counts the training reports for a model to carry."""

import pandas as pd

from ml_project.coder.knowledge import FEW_PATIENTS, NOT_GIVEN, Knowledge
from ml_project.data.prepared import Prepared
from ml_project.data.witnesses import Witnesses


def knowledge_of(data: Prepared, min_patients: int) -> Knowledge:
    index = data.index()
    witnesses = Witnesses.of(index, data.patient, min_patients)

    def counts(names: pd.Series) -> dict[str, int]:
        shown = names.where(names.isin([*witnesses.common(names), ""]), FEW_PATIENTS)
        return shown[shown != ""].value_counts().sort_index().sort_values(ascending=False, kind="stable").to_dict()

    years = index.year.where(index.year != "", index.date.str[:4])
    labels = data.classes.name(data.labels)
    return Knowledge(
        reports=len(index),
        years=counts(years.replace("", NOT_GIVEN)),
        labs=counts(index.facility.replace("", NOT_GIVEN)),
        classes={task: counts(labels[task]) for task in data.classes.tasks},
    )
