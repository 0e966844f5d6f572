"""All of a coder but its weights, as it is stored."""

import hashlib

import numpy as np

from ml_project.coder.knowledge import Knowledge
from ml_project.data.provenance import Provenance
from ml_project.models.weights import Weights
from ml_project.selection.decisions import Acceptance
from ml_project.selection.rules import Rules
from ml_project.settings import Settings
from ml_project.storage.format_versions import Content, Migrations
from ml_project.tasks.terms import Term


class Description(Settings):
    vocabulary: list[str]
    max_tokens: int
    classes: dict[str, list[str]]
    rules: Rules
    provenance: Provenance | None = None
    knowledge: Knowledge | None = None
    acceptance: Acceptance
    audit_share: float
    terms: tuple[Term, ...] = ()
    """The user's own, for the second reader."""
    checks_digest: str = ""
    """Of the rules and terms of the code that holds it. A coder sets this."""


def model_digest(description: Description, weights: Weights) -> str:
    """Of the fields that the description was given, so that one of an earlier format keeps its digest."""
    given = description.model_dump_json(exclude_unset=True)
    digest = hashlib.sha256(given.encode())
    for weight in weights.values():
        digest.update(np.ascontiguousarray(weight).data)
    return digest.hexdigest()


def _from_format_1(description: Content) -> Content:
    """It said that no whole report is accepted with a threshold above 1."""
    acceptance = description["acceptance"]
    if acceptance["whole_report"] > 1:
        acceptance = acceptance | {"whole_report": None}
    return description | {"acceptance": acceptance}


MIGRATIONS: Migrations = {1: _from_format_1}
