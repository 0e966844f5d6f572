"""What every step shares: its run, its record, and the reuse of finished work."""

from collections.abc import Callable

from pipelines.execution.scope import Scope
from pipelines.progress import say
from pipelines.tracking.lineage import Lineage, settings_of
from pipelines.tracking.records import record
from pipelines.tracking.results import Result
from pipelines.tracking.reuse import Finished, finished_work, offer_for_reuse, reuse_key
from pipelines.tracking.runs import Run


def step[R: Result](
    scope: Scope, name: str, before: Lineage, kind: type[R], work: Callable[[Run], R], inputs: object = None
) -> Lineage:
    """Do `work`, unless a finished run had the same inputs and settings, and add its result to the lineage."""
    settings = settings_of(name, before.config)
    key = reuse_key(name, before.dataset, list(before.runs.values()), settings, inputs)
    finished = finished_work(scope.run, key, kind)
    if finished:
        say(f"{name}: reusing run {finished.run_id}")
        if scope.command != name:  # A command's own run must have a record, which later steps start from.
            return before.after(name, finished.run_id, finished.result)
    with scope.run_of(name, key) as run:
        run.params(settings)
        run.tags({"key": key, **before.tags()})
        if finished:
            run.tags({"reused": finished.run_id})
            run.metrics(run.client.get_run(finished.run_id).data.metrics)
        else:
            finished = Finished(run.id, work(run))
            offer_for_reuse(run, finished.result)
        lineage = before.after(name, finished.run_id, finished.result)
        if lineage.training:
            run.dataset("training", lineage.training.digest, lineage.training.location, "training")
        record(run, lineage)
        run.supersede(key)
    return lineage
