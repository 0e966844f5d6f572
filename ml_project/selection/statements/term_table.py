"""The terms as columns, to look up many mentions at once."""

from functools import lru_cache

import numpy as np

from ml_project.tasks.anatomy import REACHED_FROM
from ml_project.tasks.terms import Kind, Term, own_terms

NEIGHBOURS = "neighbours"
"""Not a column of the tables: it lists the sites whose tumours reach a place directly."""
KIND_NUMBERS = {kind: number for number, kind in enumerate(Kind)}
_CODE_COLUMNS = ("codes", "includes", "sites", "only_at", "codes_from_2018")


def _span(codes: str) -> tuple[str, str]:
    """The first and last code, in the order of strings. A site spans its subsites."""
    first, _, last = codes.partition("-")
    last = last or first
    if first.startswith("C") and len(first) > 1:
        return first.ljust(4, "0"), last.ljust(4, "9")
    return first, last


class TermTable:
    """Every array has an entry for each term."""

    def __init__(self, terms: tuple[Term, ...]) -> None:
        self._size = len(terms)
        self.kinds = np.array([KIND_NUMBERS[term.kind] for term in terms], np.uint8)
        self.behavior = np.array([term.behavior for term in terms], "U1")
        self.excepted = np.array([term.only_at.startswith("not ") for term in terms])
        self.filled = {name: np.array([bool(getattr(term, name)) for term in terms]) for name in _CODE_COLUMNS}
        self.names_subsite = np.array(
            [any(len(code) > 3 for code in term.codes.replace("-", " ").split()) for term in terms]
        )
        self.has_one_site = np.array([len(term.sites) == len("C50") for term in terms])
        self.has_few_sites = np.array([0 < len(term.sites.split()) <= 2 and "-" not in term.sites for term in terms])
        self._spans = {}
        for name in _CODE_COLUMNS:
            cells = (getattr(term, name).removeprefix("not ").split() for term in terms)
            spans = [(number, *_span(codes)) for number, cell in enumerate(cells) for codes in cell]
            self._spans[name] = [np.array(column) for column in zip(*spans, strict=True)]
        self.listing = lru_cache(maxsize=8192)(self._listing)

    def _listing(self, column: str, code: str) -> np.ndarray:
        """Whether this column of each term has the code or, for a site, any of its subsites."""
        if column == NEIGHBOURS:
            return self._neighbours(code)
        numbers, firsts, lasts = self._spans[column]
        first, last = _span(code)
        listed = np.zeros(self._size, bool)
        listed[numbers[(firsts <= last) & (first <= lasts)]] = True
        return listed

    def _neighbours(self, site: str) -> np.ndarray:
        reached = np.zeros(self._size, bool)
        for sites, organs in REACHED_FROM.items():
            if any(first <= site + "0" <= last for first, last in map(_span, sites.split())):
                reached |= np.any([self.listing("codes", span) for span in organs.split()], axis=0)
        return reached


@lru_cache(maxsize=8)
def term_table(users_terms: tuple[Term, ...]) -> TermTable:
    return TermTable(own_terms() + users_terms)
