"""The reuse of finished work: of a step, a member or a student."""

from dataclasses import dataclass

import mlflow.artifacts

from ml_project.storage import format_versions
from ml_project.storage.digests import digest_of
from pipelines.tracking.results import Result
from pipelines.tracking.runs import Run
from pipelines.tracking.sources import source_digest

_RESULT = "result.json"


@dataclass(frozen=True)
class Finished[R: Result]:
    run_id: str
    result: R


def reuse_key(work: str, *inputs: object) -> str:
    """The same for two pieces of work only if they give the same result."""
    return digest_of([work, source_digest(work), *inputs])


def offer_for_reuse(run: Run, result: Result) -> None:
    """It is taken up only if the run then finishes."""
    run.text(_RESULT, format_versions.dumps("step result", result.model_dump(mode="json")))


def finished_work[R: Result](run: Run, key: str, kind: type[R]) -> Finished[R] | None:
    """The oldest run of this experiment that finished the same work, and whose result is intact."""
    for found in run.finished_with(key):
        # A command that only reused the work has the key too, but no result of its own.
        if _RESULT in (file.path for file in run.client.list_artifacts(found.info.run_id)):
            text = mlflow.artifacts.load_text(f"{found.info.artifact_uri}/{_RESULT}")
            result = kind.model_validate(format_versions.loads("step result", text))
            if result.is_intact():
                return Finished(found.info.run_id, result)
    return None
