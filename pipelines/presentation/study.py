"""Plots of a tuning study."""

import numpy as np
import optuna
from optuna.importance import PedAnovaImportanceEvaluator
from optuna.trial import TrialState

from pipelines.presentation.figures import BLUE, GREY, ORANGE, as_percent, legend, log_figure, panels
from pipelines.tracking.runs import Run


def log_study(run: Run, study: optuna.Study) -> None:
    complete, pruned = (study.get_trials(states=[state]) for state in (TrialState.COMPLETE, TrialState.PRUNED))
    numbers = [trial.number for trial in complete]
    values = np.array([trial.value for trial in complete])
    figure, (axes,) = panels("Tuning history", [""], "Trial", "Mean retention across folds", 3)
    axes.scatter(numbers, values, color=BLUE, label="finished")
    axes.step(numbers, np.maximum.accumulate(values), where="post", color=ORANGE, label="best so far")
    last_seen = [trial.intermediate_values[max(trial.intermediate_values)] for trial in pruned]
    axes.scatter([trial.number for trial in pruned], last_seen, color=GREY, marker="x", label="pruned, on fewer folds")
    as_percent(axes, "y")
    legend(figure)
    log_figure(run, "history.png", figure)
    if len(set(values)) < 2:
        return
    importance = optuna.importance.get_param_importances(study, evaluator=PedAnovaImportanceEvaluator())
    figure, (axes,) = panels(
        f"Which settings mattered, over {len(complete)} trials", [""], "Share of importance", "", 3
    )
    axes.barh(range(len(importance)), list(importance.values()), color=BLUE, alpha=0.35)
    for row, name in enumerate(importance):
        axes.text(0.005, row, name, va="center", size=9)
    axes.set(yticks=[], ylim=(len(importance) - 0.5, -0.5))
    as_percent(axes, "x")
    log_figure(run, "importance.png", figure)
