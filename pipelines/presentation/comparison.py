"""The second paper's Table 3, Figure 3 and Table 4, and the same for each teacher's student."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from ml_project.statistics.percentages import percent
from pipelines.failures import dispensable
from pipelines.presentation.figures import COLOURS, legend, log_figure, panels
from pipelines.tracking.runs import Run

_STYLES = {"cnn": "-", "hcan": "--", "combo": ":"}


@dataclass(frozen=True)
class TeacherScores:
    kind: str
    architecture: str
    by_size: dict[int, dict[str, float]]
    """F1 by the number of members in each group."""
    student: dict[str, float]
    seconds: list[float]
    """Each member's training time."""

    @property
    def teacher(self) -> dict[str, float]:
        return self.by_size[max(self.by_size)]


def _tables(results: Sequence[TeacherScores], tasks: list[str]) -> dict[str, tuple[str, list[dict]]]:
    def f1(scores: dict[str, float]) -> dict[str, str]:
        return {task: f"{scores[f'{task}/micro_f1']:.3f} / {scores[f'{task}/macro_f1']:.3f}" for task in tasks}

    def cost(seconds: list[float]) -> dict[str, int]:
        return {"members": len(seconds), "compute": round(sum(seconds)), "wall": round(max(seconds))}

    kept = [{task: percent(result.student[f"{task}/retention"]) for task in tasks} for result in results]
    return {
        "teachers": ("Teachers: micro / macro F1", [f1(result.teacher) for result in results]),
        "students": ("Their students: micro / macro F1", [f1(result.student) for result in results]),
        "retention": ("Their students: retention at the target accuracy, with the best threshold in hindsight", kept),
        "cost": (
            "Training seconds: compute is all members' together, wall the longest one's (a worker for each)",
            [cost(result.seconds) for result in results],
        ),
    }


def _plot(run: Run, results: Sequence[TeacherScores], tasks: list[str]) -> None:
    kinds = list(dict.fromkeys(result.kind for result in results))
    for score in ("micro_f1", "macro_f1"):
        name = score.replace("_f1", " F1")
        figure, axes = panels(f"Ensemble size and {name}", tasks, "Members for each group", name)
        for task, panel in zip(tasks, axes, strict=True):
            for result in results:
                colour = COLOURS[kinds.index(result.kind)]
                style = _STYLES[result.architecture]
                heights = [scores[f"{task}/{score}"] for scores in result.by_size.values()]
                panel.plot(list(result.by_size), heights, style, color=colour, marker=".")
        for kind, colour in zip(kinds, COLOURS, strict=False):
            axes[0].plot([], [], color=colour, label=kind)
        for architecture, style in _STYLES.items():
            axes[0].plot([], [], style, color="black", label=architecture)
        legend(figure)
        log_figure(run, f"{score}_by_size.png", figure)


def log_comparison(run: Run, results: Sequence[TeacherScores]) -> str:
    """Returns the tables as text."""
    tasks = list(dict.fromkeys(name.partition("/")[0] for name in results[0].teacher))
    names = pd.DataFrame([{"model": result.kind, "network": result.architecture} for result in results])
    parts = []
    for name, (title, rows) in _tables(results, tasks).items():
        table = pd.concat([names, pd.DataFrame(rows)], axis=1)
        run.table(f"{name}.json", table)
        parts.append(f"\n{title}\n{table.to_string(index=False)}")
    with dispensable("The plots"):
        _plot(run, results, tasks)
    return "\n".join(parts)
