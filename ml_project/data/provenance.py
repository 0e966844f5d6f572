"""Where and when a model's reports came from. It ships with the model, and names no patient."""

import numpy as np
import pandas as pd

from ml_project.settings import Settings


class Places(Settings):
    """The registries, or the labs."""

    names: list[str]
    complete: bool
    """False if some reports named none, or one with too few patients to be named here."""

    @classmethod
    def of(cls, places: pd.Series, named: list[str]) -> Places:
        names = sorted(set(named) - {""})
        return cls(names=names, complete=bool(places.isin(names).all()))

    def __or__(self, other: Places) -> Places:
        return Places(names=sorted({*self.names, *other.names}), complete=self.complete and other.complete)

    def among(self, places: pd.Series) -> np.ndarray:
        return places.str.casefold().isin([name.casefold() for name in self.names]).to_numpy()

    def elsewhere(self, places: pd.Series) -> np.ndarray:
        return self.complete & (places != "").to_numpy() & ~self.among(places)


class Provenance(Settings):
    registries: Places
    labs: Places
    period: tuple[str, str] | None
    """The first and the last month, unless some reports had no date."""
    shared_patient_ids: bool
    """Whether one id at two registries is one patient."""

    def __or__(self, other: Provenance) -> Provenance:
        months = (*self.period, *other.period) if self.period and other.period else ()
        return Provenance(
            registries=self.registries | other.registries,
            labs=self.labs | other.labs,
            period=(min(months), max(months)) if months else None,
            shared_patient_ids=self.shared_patient_ids,
        )

    def shows_new(self, index: pd.DataFrame) -> np.ndarray:
        """A mask of the reports that the model cannot have learned from: they are from elsewhere, or later."""
        known = self.registries.among(index.registry) | self.labs.among(index.facility)
        elsewhere = (self.registries.elsewhere(index.registry) | self.labs.elsewhere(index.facility)) & ~known
        later = _months(index, "-01") > self.period[1] if self.period else False
        return np.asarray(elsewhere | later)


def date_or_year(index: pd.DataFrame) -> pd.Series:
    return index.date.where(index.date != "", index.year)


def _months(index: pd.DataFrame, of_a_bare_year: str) -> pd.Series:
    """As 2017-07, or empty without a date. A report that has only a year gets the month that is given."""
    when = date_or_year(index)
    return (when + of_a_bare_year).str[: len("YYYY-MM")].where(when != "", "")


def period_of(index: pd.DataFrame) -> tuple[str, str] | None:
    first = _months(index, "-01").min()
    return (first, _months(index, "-12").max()) if first else None
