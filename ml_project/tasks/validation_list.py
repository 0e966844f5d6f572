"""Reads a list of valid site, histology and behavior combinations in SEER's layout."""

import re

from ml_project.errors import InputError
from ml_project.tasks.code_tables import read_code_table
from ml_project.tasks.codes import subsites_in, undo_excel_date


def read_validation_list(path: str) -> list[tuple[list[str], list[str]]]:
    """Groups of subsites, each with the morphologies (such as `8500/3`) that are valid there."""
    groups: dict[str, set[str]] = {}
    for row, (sites, morphology) in read_code_table(path, "The validation list", ("Site recode", "Histology/Behavior")):
        sites = re.sub(r"[\s.]", "", sites.upper())
        morphology = undo_excel_date(morphology)
        if not re.fullmatch(r"(C\d{3}(-C\d{3})?(,|$))+", sites) or not re.fullmatch(r"\d{4}/\d", morphology):
            raise InputError(f"{path}, row {row}: write sites as C000-C006,C008 and a morphology as 8070/3.")
        if not all(subsites_in([span]) for span in _spans(sites)):
            raise InputError(f"{path}, row {row}: a range of sites runs backwards. Put its lower code first.")
        groups.setdefault(sites, set()).add(morphology)
    if not groups:
        raise InputError(f"The validation list {path} has no rows.")
    return [(subsites_in(_spans(sites)), sorted(morphologies)) for sites, morphologies in groups.items()]


def _spans(sites: str) -> list[str]:
    return sites.removesuffix(",").split(",")
