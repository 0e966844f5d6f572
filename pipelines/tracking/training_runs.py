"""One model's training as a run of its own, which is reused once it has finished."""

import json
import time
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from ml_project import __version__
from ml_project.storage.digests import digest_of
from pipelines.progress import Progress
from pipelines.tracking.lineage import Lineage, Weights
from pipelines.tracking.runs import Run

Train = Callable[[Callable[[int, dict[str, float]], None]], list[np.ndarray]]


def tracked_training(
    parent: Run, step: str, name: str, lineage: Lineage, settings: Mapping[str, Any], train: Train
) -> Weights:
    """`settings` and the prepared data must decide the result."""
    assert lineage.training
    key = digest_of([step, __version__, lineage.training.digest, settings])
    for found in parent.finished_with(key):
        return Weights(**json.loads(found.data.tags["weights"]))
    progress, epochs, started = Progress(name), [], time.perf_counter()
    with parent.child(step, name, key).active() as run:
        run.params(settings)
        run.dataset("training", lineage.training.digest, lineage.training.location, "training")

        def on_epoch(epoch: int, metrics: dict[str, float]) -> None:
            epochs.append(metrics)
            run.metrics(metrics, epoch)
            progress(f"epoch {epoch}, loss {metrics['loss']:.3f}")

        weights = run.weights(train(on_epoch))
        run.metrics({"epochs": len(epochs), "seconds": time.perf_counter() - started})
        run.tags({"weights": weights.model_dump_json(), "dataset_digest": lineage.dataset})
        run.supersede(key)
    progress.done(f"{len(epochs)} epochs at {epochs[-1]['train_reports_per_second']:,.0f} reports a second")
    return weights
