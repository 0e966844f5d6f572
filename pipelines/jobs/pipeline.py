"""The steps after `prepare`, each joined to what it shows people."""

from collections.abc import Callable
from functools import partial

from pipelines.execution.scope import Scope
from pipelines.presentation.analyses import log_analyses
from pipelines.presentation.verdict import show_verdict
from pipelines.steps.aggregate import aggregate
from pipelines.steps.calibrate import calibrate
from pipelines.steps.distill import distill
from pipelines.steps.evaluate import evaluate
from pipelines.steps.promote import promote
from pipelines.steps.train import train
from pipelines.tracking.lineage import Lineage

evaluate_and_analyse = partial(evaluate, present=log_analyses)
promote_and_show = partial(promote, present=show_verdict)

UP_TO_EVALUATION: dict[str, Callable[[Scope, Lineage], Lineage]] = {
    "train": train,
    "aggregate": aggregate,
    "distill": distill,
    "calibrate": calibrate,
    "evaluate": evaluate_and_analyse,
}
