"""What the training labels allow a model to say."""

from functools import cached_property
from itertools import product

import numpy as np
import pandas as pd

from ml_project.settings import Settings
from ml_project.tasks.anatomy import SIDES
from ml_project.tasks.catalogue import REPORTABLE, site_task
from ml_project.tasks.classes import Classes

# Sides at fewer than this share of a site's reports are taken for slips, not for a practice of giving one.
_STRAY_SIDES = 0.02


class Rules(Settings):
    support: dict[str, list[str]] = {}
    """For each task, the sites with enough labels for it. Empty when the model knows no site."""
    sideless: list[str] = []
    """Sites whose training reports give no side."""
    combination: list[str] = []
    """The tasks whose codes must go together."""
    combinations: list[str] = []
    """The valid ones, joined by `/`."""
    disputed: dict[str, list[str]] = {}
    """For each task, the codes that labs disagree on, as `at_site` writes them."""

    @cached_property
    def valid_combinations(self) -> frozenset[str]:
        return frozenset(self.combinations)


def at_site(sites: np.ndarray, codes: np.ndarray) -> np.ndarray:
    """As "C61/8140". A subsite stands for its site."""
    return np.array([f"{site[:3]}/{code}" for site, code in zip(sites, codes, strict=True)], object)


def _listed(validation_list: list, classes: Classes, tasks: list[str]) -> set[str]:
    places = set(classes.codes[tasks[0]])
    histologies = set(classes.codes["histology"])
    valid = set()
    for subsites, morphologies in validation_list:
        here = places & {subsite[: 4 if tasks[0] == "subsite" else 3] for subsite in subsites}
        known = {code if "behavior" in tasks else code[:4] for code in morphologies if code[:4] in histologies}
        valid |= set(map("/".join, product(here, known)))
    return valid


def learn_rules(classes: Classes, labels: np.ndarray, min_support: int, validation_list: list | None) -> Rules:
    if not (place := site_task(classes.tasks)):
        return Rules()
    table = classes.name(labels)
    table["site"] = table[place].str[:3]
    table = table[table.site != ""]
    counts = (table[classes.tasks] != "").groupby(table.site).sum()
    support = {task: list(counts.index[counts[task] >= min_support]) for task in classes.tasks if task != REPORTABLE}
    sides = table.get("laterality", pd.Series("", table.index)).isin(SIDES).groupby(table.site)
    sideless = (sides.sum() < min_support) & (sides.mean() < _STRAY_SIDES)
    together: list[str] = []
    valid: set[str] = set()
    if "histology" in classes.tasks:
        together = ["site", *(task for task in ("histology", "behavior") if task in classes.tasks)]
        if validation_list:
            together[0] = "subsite" if "subsite" in classes.tasks else "site"
            valid = _listed(validation_list, classes, together)
        else:
            valid = {"/".join(codes) for codes in table[together].drop_duplicates().to_numpy() if all(codes)}
    return Rules(
        support=support,
        sideless=list(sideless.index[sideless]),
        combination=together,
        combinations=sorted(valid),
    )
