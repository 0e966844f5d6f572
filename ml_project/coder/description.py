"""All of a coder but its weights, as it is stored."""

import hashlib

import numpy as np

from ml_project.coder.criteria import Adaptation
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
    labs: list[str] | None = None
    """The labs that `acceptance` covers. With None it holds for every report."""
    adaptations: tuple[Adaptation, ...] = ()
    """In the order that they were made."""

    @property
    def labs_by_stage(self) -> list[list[str] | None]:
        return [self.labs, *(adaptation.labs for adaptation in self.adaptations)]

    def stages_at(self, lab: str) -> tuple[int, ...]:
        """Those whose evidence covers this lab: 0 for the training, and from 1 on the adaptations."""
        return tuple(stage for stage, labs in enumerate(self.labs_by_stage) if labs is None or lab in labs)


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


# Format 2 had no `labs` and no `adaptations`, and reads as a model without them.
MIGRATIONS: Migrations = {1: _from_format_1}
