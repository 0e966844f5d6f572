"""One model's training as a run of its own, which is reused once it has finished."""

import time
from collections.abc import Callable, Mapping
from typing import Any

from ml_project.models.training import OnEpoch
from ml_project.models.weights import Weights
from pipelines.progress import Progress
from pipelines.tracking.lineage import Lineage
from pipelines.tracking.results import StoredWeights
from pipelines.tracking.reuse import finished_work, offer_for_reuse, reuse_key
from pipelines.tracking.runs import Run

Train = Callable[[OnEpoch], Weights]


def tracked_training(
    parent: Run, step: str, name: str, lineage: Lineage, settings: Mapping[str, Any], most_epochs: int, train: Train
) -> StoredWeights:
    """`settings` and the prepared data must decide the result."""
    assert lineage.training
    key = reuse_key(step, lineage.training.digest, settings)
    if finished := finished_work(parent, key, StoredWeights):
        return finished.result
    epochs = []
    started = time.perf_counter()
    with Progress(name) as progress, parent.child(step, name, key).active() as run:
        run.params(settings)
        run.dataset("training", lineage.training.digest, lineage.training.location, "training")

        def on_epoch(epoch: int, metrics: dict[str, float]) -> None:
            epochs.append(metrics)
            run.metrics(metrics, epoch)
            progress(f"epoch {epoch}, loss {metrics['loss']:.3f}", epoch / most_epochs)

        weights = run.weights(train(on_epoch))
        run.metrics({"epochs": len(epochs), "seconds": time.perf_counter() - started})
        run.tags({"dataset_digest": lineage.dataset})
        offer_for_reuse(run, weights)
        run.supersede(key)
    progress.done(f"{len(epochs)} epochs at {epochs[-1]['train_reports_per_second']:,.0f} reports a second")
    return weights
