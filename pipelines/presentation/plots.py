"""The analyses' plots. Most have a panel for each task."""

from collections.abc import Iterator, Mapping

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ml_project.analysis.breakdown import RARITIES
from ml_project.analysis.side_by_side import ENSEMBLE, SINGLE, STUDENT, SideBySide, mean_interval
from ml_project.statistics.metrics import Figures
from ml_project.statistics.reliability import BINS, CONFIDENT, Reliability
from ml_project.statistics.thresholds import Evidence, retention_curve
from pipelines.presentation import figures
from pipelines.presentation.figures import BLUE, GREEN, GREY, INK, ORANGE, RED, as_percent, legend, literal, panels
from pipelines.presentation.tables import DEPLOYED

_COLOURS = {SINGLE: ORANGE, ENSEMBLE: GREEN, STUDENT: BLUE, DEPLOYED: INK}
_SHAPES = "s^oD"
_MARKERS = dict(zip(_COLOURS, _SHAPES, strict=True))
_MOST_POINTS = 500
_MOST_NAMED = 3
_SHOWN_BELOW_TARGET = 0.1
_UNLABELLED = "no labelled report"


def _nothing(axes: Axes, why: str) -> None:
    axes.text(0.5, 0.5, why, transform=axes.transAxes, ha="center", color=GREY)
    axes.set_axis_off()


def _target(axes: Axes, target: float, lowest: float) -> None:
    """Draw the target, and scale the axis to show it and everything down to `lowest`."""
    axes.axhline(target, color=RED, linewidth=1, linestyle="--", label=f"target, {target * 100:g}%")
    span = 1 - min(lowest, target)
    axes.set_ylim(1 - 1.2 * span, 1 + 0.1 * span)
    as_percent(axes, "y")


def retention_curves(evidence: Mapping[str, Evidence], points: Mapping[str, Figures], target: float) -> Figure:
    figure, made = panels(
        "Accuracy against retention, as the threshold is lowered",
        list(evidence),
        "Retention: share of labelled reports accepted",
        "Accuracy of accepted codes",
    )
    for axes, (task, found) in zip(made, evidence.items(), strict=True):
        retention, accuracy = retention_curve(found)
        if not len(retention):
            _nothing(axes, "every report goes to review" if len(found.score) else _UNLABELLED)
            continue
        shown = np.unique(np.linspace(0, len(retention) - 1, _MOST_POINTS).astype(int))
        style = "-" if len(shown) > 1 else "."
        axes.plot(retention[shown], accuracy[shown], style, color=BLUE, label="any threshold")
        lowest = max(accuracy[-1], target - _SHOWN_BELOW_TARGET)
        point = points[task]
        if point.accepted:
            lowest = min(lowest, point.accuracy)
            axes.plot(point.retention, point.accuracy, "D", color=INK, label="as deployed", clip_on=False)
        else:
            axes.set_title("none accepted", loc="right", size=8.5, color=GREY, y=1)
        _target(axes, target, lowest)
        axes.set_xlim(0, 1)
        as_percent(axes, "x")
    legend(figure)
    return figure


def reliability_diagrams(by_task: Mapping[str, Reliability]) -> Figure:
    figure, made = panels(
        "Reliability: is the model right as often as it expects? (A larger dot holds more reports.)",
        list(by_task),
        "Confidence",
        "Share that is right",
    )
    for axes, found in zip(made, by_task.values(), strict=True):
        if not (filled := found.predictions > 0).any():
            _nothing(axes, _UNLABELLED)
            continue
        count = found.predictions[filled]
        x = found.confidence[filled] / count
        y = found.right[filled] / count
        axes.plot([0, 1], [0, 1], color=GREY, linewidth=1, linestyle="--", label="right as often as expected")
        axes.plot(x, y, color=BLUE, linewidth=1, label="observed")
        axes.scatter(x, y, 6 + 90 * np.sqrt(count / count.sum()), BLUE, clip_on=False)
        axes.set_title(f"mean gap {found.calibration_error:.1%}", loc="right", size=8.5, color=GREY, y=1)
        axes.set(xlim=(0, 1.03), ylim=(0, 1.05))
        as_percent(axes)
    legend(figure)
    return figure


def wrong_predictions(wrong: Mapping[str, Mapping[str, np.ndarray]]) -> Figure:
    """For each task and kind of model, the wrong predictions in each step of confidence."""
    figure, made = panels("Confidence of wrong predictions", list(wrong), "Confidence", "Wrong predictions")
    middles = (np.arange(BINS) + 0.5) / BINS
    for axes, kinds in zip(made, wrong.values(), strict=True):
        if not any(counts.any() for counts in kinds.values()):
            _nothing(axes, "no wrong prediction")
            continue
        for kind, counts in kinds.items():
            axes.plot(middles, counts, marker=_MARKERS[kind], markersize=4, color=_COLOURS[kind], label=kind)
        axes.set(xlim=(0, 1), ylim=(0, None))
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        as_percent(axes, "x")
    legend(figure)
    return figure


def errors_by_size(compared: SideBySide) -> Figure:
    figure, made = panels(
        f"Confident errors (wrong, with confidence above {CONFIDENT:.0%}) against the ensemble's size",
        list(compared.outcomes),
        "Single models in the ensemble",
        "Confident errors",
    )
    sizes = list(compared.errors_by_size)
    errors = np.array(list(compared.errors_by_size.values())).T
    for axes, counts, kinds in zip(made, errors, compared.outcomes.values(), strict=True):
        student = kinds[STUDENT][0].confident_errors
        if not student and not counts.any():
            _nothing(axes, "no confident error")
            continue
        axes.plot(np.log2(sizes), counts, marker="^", color=GREEN, label=ENSEMBLE, clip_on=False)
        axes.axhline(student, color=BLUE, linestyle="--", label=STUDENT)
        axes.set_xticks(np.log2(sizes), map(str, sizes))
        axes.set_ylim(0, 1.15 * max(student, *counts, 1))
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    legend(figure)
    return figure


def _rows_of_dots(title: str, tasks: list[str], names: list[str]) -> tuple[Figure, Iterator[Axes]]:
    """Panels side by side, with a row for each task."""
    figure, made = panels(title, names, height=0.7 + 0.42 * len(tasks))
    for number, axes in enumerate(made):
        _, bottom, _, height = axes.get_position().bounds
        axes.set_position((0.13 + 0.44 * number, bottom, 0.4, height))
        axes.set_yticks(range(len(tasks)), [literal(task, 16) if not number else "" for task in tasks])
        axes.hlines(np.arange(len(tasks) - 1) + 0.5, 0, 1, figures.FAINT, transform=axes.get_yaxis_transform())
        axes.set_ylim(len(tasks) - 0.5, -0.5)
        as_percent(axes, "x")
    return figure, iter(made)


def _dots(axes: Axes, series: int, values: np.ndarray, label: str, colour: str) -> np.ndarray:
    """One of four series, a dot for each task. Returns their heights."""
    places = np.arange(len(values)) + (series - 1.5) * 0.19
    axes.plot(values, places, _SHAPES[series], markersize=5, color=colour, label=label)
    return places


def _finish_dots(figure: Figure, target: float) -> Figure:
    retention, accuracy = figure.axes
    retention.set_xlim(-0.02, 1.02)
    accuracy.axvline(target, color=RED, linewidth=1, linestyle="--", label=f"target, {target * 100:g}%")
    lowest = max(min(accuracy.dataLim.x0, target), 0)
    accuracy.set_xlim(lowest - 0.1 * (1 - lowest), 1 + 0.04 * (1 - lowest))
    legend(figure)
    return figure


def side_by_side(compared: SideBySide, deployed: Mapping[str, Figures], target: float) -> Figure:
    figure, made = _rows_of_dots(
        "Single model (mean and 95% interval), ensemble and student on the hold-out",
        list(compared.outcomes),
        ["Retention", "Accuracy of accepted codes"],
    )
    for axes, name in zip(made, ("retention", "accuracy"), strict=True):
        for series, kind in enumerate((SINGLE, ENSEMBLE, STUDENT)):
            values = ([getattr(one, name) for one in kinds[kind]] for kinds in compared.outcomes.values())
            mean, low, high = np.array(list(map(mean_interval, values))).T
            axes.hlines(_dots(axes, series, mean, kind, _COLOURS[kind]), low, high, _COLOURS[kind])
        _dots(axes, 3, np.array([getattr(found, name) for found in deployed.values()]), DEPLOYED, INK)
    return _finish_dots(figure, target)


def rare_classes(by_task: Mapping[str, pd.DataFrame], target: float) -> Figure:
    figure, made = _rows_of_dots(
        "Rare classes: results by the true class's share of the labels",
        list(by_task),
        ["Retention", "Accuracy of accepted codes"],
    )
    tables = [table.set_index("group").reindex(RARITIES) for table in by_task.values()]
    for axes, name in zip(made, ("retention", "accuracy"), strict=True):
        values = np.array([table[name] for table in tables], float).T
        for series, colour in enumerate((figures.PURPLE, ORANGE, figures.SKY, BLUE)):
            _dots(axes, series, values[series], RARITIES[series], colour)
    return _finish_dots(figure, target)


def by_facility(by_task: Mapping[str, pd.DataFrame], target: float) -> Figure:
    figure, made = panels(
        "Accuracy at each facility of the hold-out",
        list(by_task),
        "Accepted reports at the facility",
        "Accuracy of accepted codes",
    )
    for axes, table in zip(made, by_task.values(), strict=True):
        if (table := table[table.accepted > 0]).empty:
            _nothing(axes, "no accepted report")
            continue
        below = table.accuracy_upper < target
        most = table.accepted.max()
        for part, style, colour, label in (
            (table[~below], "o", BLUE, "facility"),
            (table[below], "v", RED, "significantly below the target"),
        ):
            if len(part):
                axes.plot(part.accepted, part.accuracy, style, markersize=5, color=colour, alpha=0.8, label=label)
        for row in table[below].nsmallest(_MOST_NAMED, "accuracy_upper").itertuples():
            side = "right" if row.accepted > most / 2 else "left"
            axes.text(row.accepted, row.accuracy, f"  {literal(row.group, 18)}  ", size=8, ha=side, va="center")
        _target(axes, target, table.accuracy.min())
        axes.set_xlim(0, 1.08 * most)
    legend(figure)
    return figure
