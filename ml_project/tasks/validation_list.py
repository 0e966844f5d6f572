"""Reads a list of valid site, histology and behavior combinations in SEER's layout."""

import re
from pathlib import Path

import pandas as pd

from ml_project.errors import InputError

_SITES, _MORPHOLOGY = "site recode", "histology/behavior"


def read_validation_list(path: str) -> list[tuple[list[str], list[str]]]:
    """Groups of subsites, each with the morphologies (such as `8500/3`) that are valid there."""
    try:
        table = pd.read_csv(
            Path(path), sep=None, engine="python", dtype=str, encoding="utf-8-sig", encoding_errors="replace"
        )
        table = table.rename(columns=lambda name: name.strip().lower())[[_SITES, _MORPHOLOGY]].dropna(how="all")
    except Exception as error:
        raise InputError(
            f"The validation list {path} could not be read ({type(error).__name__}). It must be a CSV file with "
            "the columns 'Site recode' (C000-C006,C008) and 'Histology/Behavior' (8070/3)."
        ) from None
    groups: dict[str, set[str]] = {}
    for row, sites, morphology in table.fillna("").itertuples():
        sites, morphology = re.sub(r"[\s.]", "", sites.upper()), morphology.strip()
        if not re.fullmatch(r"(C\d{3}(-C\d{3})?(,|$))+", sites) or not re.fullmatch(r"\d{4}/\d", morphology):
            raise InputError(f"{path}, row {row + 2}: write sites as C000-C006,C008 and a morphology as 8070/3.")
        groups.setdefault(sites, set()).add(morphology)
    if not groups:
        raise InputError(f"The validation list {path} has no rows.")
    return [(_expand(sites), sorted(morphologies)) for sites, morphologies in groups.items()]


def _expand(sites: str) -> list[str]:
    spans = filter(None, sites.split(","))
    return [f"C{number:03d}" for span in spans for number in range(int(span[1:4]), int(span[-3:]) + 1)]
