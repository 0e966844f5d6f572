"""An Optuna study of member and distillation settings, scored across the training folds.

A trial is given the prepared training data only. The hold-out's location is removed from its lineage.
"""

import os
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import optuna
import yaml
from filelock import FileLock, Timeout
from optuna.trial import TrialState
from sqlalchemy import NullPool

from ml_project.distillation import fold_scores
from ml_project.errors import InputError
from ml_project.statistics.percentages import percent
from ml_project.storage.digests import digest_of
from ml_project.storage.store import DataStore
from pipelines.config import search_space
from pipelines.config.settings import Config, build
from pipelines.execution.scope import Scope
from pipelines.failures import dispensable
from pipelines.presentation.study import log_study
from pipelines.progress import Progress, say
from pipelines.steps.prepare import prepare
from pipelines.tracking.lineage import Lineage, settings_of
from pipelines.tracking.reuse import reuse_key
from pipelines.tracking.runs import Run
from pipelines.tracking.stores import tracking_uri
from registry.history import Ledger

_FINISHED = (TrialState.COMPLETE, TrialState.PRUNED)
_TUNING_SHARE = 0.33
# The first of a study's trials is the config itself.
_FIRST_SLOT = 0


@dataclass(frozen=True)
class _Study:
    storage: str
    name: str
    target: float

    def database(self) -> optuna.storages.RDBStorage:
        """Without a pool: each of these has an engine of its own, whose idle connections nothing would close."""
        return optuna.storages.RDBStorage(self.storage, engine_kwargs={"poolclass": NullPool})

    def open(self, seed: int = 0) -> optuna.Study:
        optuna.logging.set_verbosity(optuna.logging.WARNING)
        return optuna.load_study(
            study_name=self.name,
            storage=self.database(),
            sampler=optuna.samplers.TPESampler(seed=seed, n_startup_trials=5),
            pruner=optuna.pruners.MedianPruner(n_startup_trials=3),
        )


def _storage(config: Config, home: Path) -> str:
    if url := os.environ.get("PATHCODER_OPTUNA_URL"):
        return url
    if not config.execution.one_machine:
        raise InputError("Trials on several machines need a database server. Put its URL in PATHCODER_OPTUNA_URL.")
    return f"sqlite:///{home / 'optuna.db'}"


def _measure(trial: optuna.Trial, run: Run, lineage: Lineage, target: float) -> float | None:
    """Mean retention over the gated tasks, on the folds so far; None if the trial is pruned."""
    # TensorFlow takes seconds to import.
    from ml_project.distillation.tuning_trial import retentions, score_on_fold

    plan = lineage.plan()
    scored = []
    tasks = [task for task in plan.data.classes.tasks if task not in lineage.config.advisory]
    for fold in plan.folds:
        with DataStore(lineage.config.data.store).scratch() as scratch:
            scored.append(score_on_fold(plan, fold, scratch))
        kept = retentions(fold_scores.join(scored), tasks, target)
        mean = float(np.mean(list(kept.values())))
        run.metrics({"retention": mean} | {f"folds/{task}/retention": share for task, share in kept.items()}, fold)
        trial.report(mean, fold)
        if fold != plan.folds[-1] and trial.should_prune():
            return None
    return mean


def _trial(parent: Run, lineage: Lineage, where: _Study, slot: int) -> None:
    """Finish one trial for this slot. Slots number the trials that were asked for, where Optuna numbers attempts.

    Dask may run a task twice, and then the second does nothing.
    """
    earlier = where.open().trials
    if any(trial.state in _FINISHED and trial.user_attrs.get("slot") == slot for trial in earlier):
        return
    # With one seed, a resumed sampler would propose its first trials again.
    study = where.open(int(digest_of([lineage.config.seed, slot])[:7], 16))
    trial = study.ask(search_space.around(lineage.config))
    trial.set_user_attr("slot", slot)
    name = f"trial {trial.number}"
    key = f"{where.name}-{slot}"
    progress = Progress(name)
    with parent.child("trial", name, key).active() as run:
        run.params(trial.params)
        config = search_space.applied(lineage.config, trial.params)
        value = _measure(trial, run, lineage.model_copy(update={"config": config}), where.target)
        study.tell(trial, value, TrialState.PRUNED if value is None else TrialState.COMPLETE)
        run.tags({"pruned": value is None})
        run.supersede(key)
    progress.done("pruned" if value is None else f"retention {percent(value)}")


def _search(scope: Scope, lineage: Lineage, where: _Study, trials: int) -> optuna.Study:
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(
        storage=where.database(), study_name=where.name, direction="maximize", load_if_exists=True
    )
    for trial in study.get_trials(states=[TrialState.RUNNING]):
        study.tell(trial.number, state=TrialState.FAIL)
    done = {trial.user_attrs["slot"] for trial in study.get_trials(states=_FINISHED)}
    if _FIRST_SLOT not in done and not study.get_trials(states=[TrialState.WAITING]):
        study.enqueue_trial(search_space.values_of(lineage.config))
    say(f"tune: {len(done)} of {trials} trials are finished")
    scope.executor.map(partial(_trial, scope.run, lineage, where), [slot for slot in range(trials) if slot not in done])
    return study


def tune(scope: Scope, config: Config, trials: int, out: Path | None) -> None:
    if trials < 1:
        raise InputError("--trials must be at least 1.")
    if out and not out.parent.is_dir():
        raise InputError(f"The folder of {out} does not exist.")
    config = build({"calibration": {"tuning_share": config.calibration.tuning_share or _TUNING_SHARE}}, config)
    scope.run.params(config.for_the_record())
    lineage = prepare(scope, build({"calibration": {"scores": "folds"}}, config)).model_copy(update={"holdout": None})
    if set(lineage.plan().data.classes.tasks) <= set(config.advisory):
        raise InputError("Every task is advisory, so there is nothing to tune for.")
    target = config.calibration.target or Ledger(scope.run.client, config.model_name).read().policy.accuracy
    settings = [settings_of(name, lineage.config) for name in ("train", "aggregate", "distill", "calibrate")]
    assert lineage.training
    name = reuse_key("tune", lineage.training.digest, settings, target, tracking_uri())[:32]
    home = DataStore(config.data.store).local_root
    where = _Study(_storage(config, home), name, target)
    with FileLock(home / "optuna.lock"):
        where.database()  # Two processes that build its tables at once break them.
    try:
        with FileLock(home / f"study-{name}.lock", blocking=False):
            study = _search(scope, lineage, where, trials)
    except Timeout:
        raise InputError("This study is running already. To run trials side by side, set `execution`.") from None
    best = search_space.applied(config, study.best_params)
    scope.run.text("best.yaml", yaml.safe_dump(best.for_the_record(), sort_keys=False))
    scope.run.metrics({"retention": study.best_value, "trials": len(study.get_trials(states=_FINISHED))})
    scope.run.tags({"study": name, "best_trial": study.best_trial.number})
    with dispensable("The plots"):
        log_study(scope.run, study)
    if out:
        out.write_text(yaml.safe_dump(best.model_dump(mode="json"), sort_keys=False), "utf-8")
    location = out or scope.run.artifact_uri("best.yaml")
    print(f"Trial {study.best_trial.number} is best, with mean retention {percent(study.best_value)}.")
    print(f"Its config: {location}")
