"""What a model learned from, in counts. It ships with the model, and names nothing that only a few patients share."""

import pandas as pd

from ml_project.data.prepared import Prepared
from ml_project.data.witnesses import Witnesses
from ml_project.settings import Settings

FEW_PATIENTS = "(those with few patients)"
NOT_GIVEN = "(not given)"


class Knowledge(Settings):
    """Numbers of training reports, the largest first."""

    reports: int
    years: dict[str, int]
    labs: dict[str, int]
    classes: dict[str, dict[str, int]]
    """By task, of the reports that have a label for it."""

    def span(self) -> str:
        """As "2007 to 2016", or empty if no year is known."""
        years = sorted(filter(str.isdigit, self.years))
        return " to ".join(dict.fromkeys(years[:1] + years[-1:]))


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
