"""Reads a list of valid site, histology and behavior combinations in SEER's layout."""

import re

from ml_project.errors import InputError
from ml_project.tasks.code_tables import read_code_table


def read_validation_list(path: str) -> list[tuple[list[str], list[str]]]:
    """Groups of subsites, each with the morphologies (such as `8500/3`) that are valid there."""
    groups: dict[str, set[str]] = {}
    for row, (sites, morphology) in read_code_table(path, "The validation list", ("Site recode", "Histology/Behavior")):
        sites = re.sub(r"[\s.]", "", sites.upper())
        # Excel takes a typed 8500/3 for March of the year 8500.
        morphology = re.sub(r"^(\d{4})-0(\d)-01$", r"\1/\2", morphology)
        if not re.fullmatch(r"(C\d{3}(-C\d{3})?(,|$))+", sites) or not re.fullmatch(r"\d{4}/\d", morphology):
            raise InputError(f"{path}, row {row}: write sites as C000-C006,C008 and a morphology as 8070/3.")
        groups.setdefault(sites, set()).add(morphology)
    if not groups:
        raise InputError(f"The validation list {path} has no rows.")
    return [(_expand(sites), sorted(morphologies)) for sites, morphologies in groups.items()]


def _expand(sites: str) -> list[str]:
    spans = filter(None, sites.split(","))
    return [f"C{number:03d}" for span in spans for number in range(int(span[1:4]), int(span[-3:]) + 1)]
