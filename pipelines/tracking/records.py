"""The record that a run leaves of its lineage, from which a later step can start."""

import mlflow.artifacts
from mlflow.exceptions import MlflowException

from ml_project.errors import InputError
from ml_project.storage import format_versions
from ml_project.storage.format_versions import Content
from pipelines.tracking.lineage import Lineage
from pipelines.tracking.runs import Run
from pipelines.tracking.stores import open_client
from registry.packages.loading import NOT_FOUND

_RECORD = "step.json"


def record(run: Run, lineage: Lineage) -> None:
    content = lineage.model_dump(mode="json") | {"config": lineage.config.for_the_record()}
    run.text(_RECORD, format_versions.dumps("step record", content))


def _from_format_1(content: Content) -> Content:
    """It held the lineage beside a list of the fields that the step had made, and could guess the scope of ids."""
    data = content["lineage"]["config"]["data"]
    if data["patient_ids"] == "auto":
        del data["patient_ids"]
    return dict(content["lineage"])


def _read(artifact_uri: str) -> Lineage:
    text = mlflow.artifacts.load_text(f"{artifact_uri}/{_RECORD}")
    return Lineage.model_validate(format_versions.loads("step record", text, {1: _from_format_1}))


def lineage_of(run_id: str, needs: str) -> Lineage:
    """The record of a run that has got as far as the step `needs`."""
    client = open_client()
    try:
        lineage = _read(client.get_run(run_id).info.artifact_uri)
    except MlflowException as error:
        if error.error_code not in NOT_FOUND and "No such" not in str(error):
            raise
        lineage = None
    if not lineage or needs not in lineage.runs:
        raise InputError(
            f"'{run_id}' is not a finished `{needs}` run of this store. Give the run id that `{needs}` printed."
        )
    steps = list(lineage.runs)
    return lineage.model_copy(update={"runs": {step: lineage.runs[step] for step in steps[: steps.index(needs) + 1]}})
