"""A packaged student that is put before the gates, and its test."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from ml_project.coder.coder import Coder
from ml_project.coder.heads import as_distilled
from ml_project.data import holdout
from ml_project.storage.digests import digest_of, file_digest
from ml_project.storage.store import Stored, fetch
from registry.gates import Test


@dataclass(frozen=True)
class Candidate:
    """A packaged student, with the digests that its test was tied to."""

    source: str
    package_digest: str
    model_digest: str
    holdout: str
    test_data: Stored
    learned_from: Sequence[Stored]
    run_id: str
    recalibrated: bool = False


def run_test(coder: Coder, name: str, test_data: Stored) -> Test:
    """The decisions that the coder will make if it passes."""
    folder = fetch(test_data)
    predictions = pd.concat(map(coder.as_if_passed().code, holdout.reports(folder)), ignore_index=True)
    return Test(name, predictions, holdout.truth(folder), coder.acceptance, student_digest(coder))


def student_digest(coder: Coder) -> str:
    """Of the distilled weights, so that a refusal which binds a student binds its adaptations too."""
    digest = hashlib.sha256()
    for weight in as_distilled(coder.network.weights).values():
        digest.update(np.ascontiguousarray(weight).data)
    return digest.hexdigest()


def code_digest(package: Path) -> str:
    return digest_of({path.relative_to(package).as_posix(): file_digest(path) for path in package.rglob("*.py")})
