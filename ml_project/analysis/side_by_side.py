"""The first paper's comparison of a single model, the ensemble and the student.

Each takes its likeliest class, with none of the coder's checks, and gets the paper's grid threshold from
training reports that it did not learn from. Held-out labels are only counted against.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from ml_project.analysis.single_models import SingleModel, WeightsOf, members_of, single_output
from ml_project.ensemble.aggregation import Aggregation
from ml_project.ensemble.members import PRECLASSIFIER, Member, Plan
from ml_project.ensemble.scoring import member_output, probabilities
from ml_project.models.mtcnn.network import Network
from ml_project.models.weights import Weights
from ml_project.statistics.reliability import Reliability, confident_errors
from ml_project.statistics.thresholds import Evidence, grid_threshold
from ml_project.tasks.classes import MISSING, Classes
from ml_project.text.tokens import Tokens

SINGLE = "single model"
ENSEMBLE = "ensemble"
STUDENT = "student"
# A held-out label that the model has no class for. Unlike MISSING it counts, and no answer matches it.
_UNKNOWN_CLASS = MISSING - 1
# The class chosen for each report and task, and its probability.
Answers = tuple[np.ndarray, np.ndarray]


@dataclass(frozen=True)
class Outcome:
    """One model on one task of the hold-out. A figure that has no reports to rest on is NaN."""

    retention: float
    accuracy: float
    accuracy_of_all: float
    confident_errors: int
    reliability: Reliability


@dataclass(frozen=True)
class SideBySide:
    outcomes: dict[str, dict[str, list[Outcome]]]
    """By task and kind of model: one for each single model, and one for the ensemble and for the student."""
    errors_by_size: dict[int, np.ndarray]
    """For ensembles of so many single models, each task's mean number of confident errors."""
    threshold_reports: int


def mean_interval(values: Sequence[float]) -> tuple[float, float, float]:
    """The mean of those that are not NaN, and its 95% interval by Student's t."""
    known = np.array(values, float)[~np.isnan(values)]
    if not len(known):
        return np.nan, np.nan, np.nan
    mean = float(known.mean())
    if len(known) == 1:
        return mean, np.nan, np.nan
    half_width = float(stdtrit(len(known) - 1, 0.975) * known.std(ddof=1) / np.sqrt(len(known)))
    return mean, mean - half_width, mean + half_width


def _answers(classes: Classes, output: np.ndarray, chosen: np.ndarray | None = None) -> Answers:
    chosen = classes.best(output) if chosen is None else chosen
    return chosen, np.take_along_axis(output, chosen + classes.starts[:-1], axis=1)


def _evidence(answers: Answers, labels: np.ndarray) -> list[Evidence]:
    """For each task, over its labelled reports. The grid asks for no patient or facility."""
    found = []
    for chosen, confidence, label in zip(answers[0].T, answers[1].T, labels.T, strict=True):
        known = label != MISSING
        found.append(Evidence.unchecked(confidence[known], (chosen == label)[known]))
    return found


def _outcome(unseen: Evidence, held_out: Evidence, target: float) -> Outcome:
    def mean(values: np.ndarray) -> float:
        return float(values.mean()) if len(values) else float("nan")

    score = held_out.score
    correct = held_out.correct
    threshold = grid_threshold(unseen, target)
    kept = np.zeros(len(score), bool) if threshold is None else held_out.kept(threshold)
    return Outcome(
        retention=mean(kept),
        accuracy=mean(correct[kept]),
        accuracy_of_all=mean(correct),
        confident_errors=confident_errors(score, correct),
        reliability=Reliability.of(score, correct),
    )


class _ErrorsBySize:
    """Confident errors of mean probabilities, over disjoint ensembles of 1, 2, 4, … models and of them all."""

    def __init__(self, classes: Classes, labels: np.ndarray, models: int) -> None:
        sizes = sorted({models, *(2**power for power in range(models.bit_length()))})
        self._classes = classes
        self._labels = labels
        self._models = models
        self._added = 0
        self._sums = {size: np.zeros((len(labels), classes.total), np.float32) for size in sizes}
        self.errors = {size: np.zeros(len(classes.tasks)) for size in sizes}

    def add(self, output: np.ndarray) -> None:
        self._added += 1
        for size, total in self._sums.items():
            total += output
            if self._added % size == 0:
                tasks = _evidence(_answers(self._classes, total / size), self._labels)
                errors = np.array([confident_errors(task.score, task.correct) for task in tasks])
                self.errors[size] += errors / (self._models // size)
                total[:] = 0


class Comparison:
    """Members are read one at a time. `most_reports` bounds the sample that thresholds are set on."""

    def __init__(
        self, plan: Plan, models: Sequence[SingleModel], tokens: Tokens, truth: pd.DataFrame, most_reports: int
    ) -> None:
        self._plan = plan
        self._models = models
        self._classes = plan.data.classes
        self._held_out_count = len(tokens)
        folds = sorted({model[0].fold for model in models})
        random = np.random.default_rng(0)
        self._rows = {
            fold: np.sort(random.permutation(plan.scored_rows(fold))[: most_reports // len(folds)]) for fold in folds
        }
        # The hold-out and a fold's reports go through a member together.
        self._tokens = {fold: Tokens.join([tokens, plan.data.tokens.take(rows)]) for fold, rows in self._rows.items()}
        numbers = self._classes.number(truth)
        unknown = (numbers == MISSING) & (truth[self._classes.tasks] != "").to_numpy()
        self._labels = np.where(unknown, _UNKNOWN_CLASS, numbers)

    def _judge(self, unseen: dict[int, Answers], held_out: Answers, target: float) -> list[Outcome]:
        """For each task, with one threshold from the answers for all these folds."""
        chosen, confidence = map(np.concatenate, zip(*unseen.values(), strict=True))
        labels = self._plan.data.labels[np.concatenate([self._rows[fold] for fold in unseen])]
        pairs = zip(_evidence((chosen, confidence), labels), _evidence(held_out, self._labels), strict=True)
        return [_outcome(*pair, target) for pair in pairs]

    def _teachers(
        self, weights_of: WeightsOf, target: float
    ) -> tuple[list[list[Outcome]], list[Outcome], _ErrorsBySize]:
        plan = self._plan
        classes = self._classes
        held_out_count = self._held_out_count
        members = members_of(self._models)
        everyone = Aggregation(plan, members, held_out_count, deciding=True)
        teams = {
            fold: Aggregation(plan, [member for member in members if member.fold == fold], len(rows), deciding=True)
            for fold, rows in self._rows.items()
        }

        def output_of(member: Member, aggregated: bool) -> np.ndarray:
            tokens = self._tokens[member.fold]
            output = member_output(plan, member, weights_of(member), tokens, np.arange(len(tokens)))
            if aggregated:
                everyone.add(member, output[:held_out_count])
                teams[member.fold].add(member, output[held_out_count:])
            return output

        # An aggregation needs all its preclassifiers first. They run again for their models, so that none is kept.
        for member in (member for member in members if member.group == PRECLASSIFIER):
            output_of(member, aggregated=True)
        singles = []
        sizes = _ErrorsBySize(classes, self._labels, len(self._models))
        for number in np.random.default_rng(0).permutation(len(self._models)):
            model = self._models[number]
            fold = model[0].fold
            output = single_output(
                plan, model, lambda one: output_of(one, one.group != PRECLASSIFIER), len(self._tokens[fold])
            )
            unseen = {fold: _answers(classes, output[held_out_count:])}
            singles.append(self._judge(unseen, _answers(classes, output[:held_out_count]), target))
            sizes.add(output[:held_out_count])

        def decided(aggregation: Aggregation) -> Answers:
            return _answers(classes, aggregation.soft_labels(), aggregation.decisions())

        unseen = {fold: decided(team) for fold, team in teams.items()}
        return singles, self._judge(unseen, decided(everyone), target), sizes

    def run(
        self,
        weights_of: WeightsOf,
        student_without: Callable[[int], Weights],
        student_output: np.ndarray,
        target: float,
    ) -> SideBySide:
        """`student_output` is the final student's probabilities on the hold-out."""
        classes = self._classes
        tokens = self._plan.data.tokens
        singles, ensemble, sizes = self._teachers(weights_of, target)
        unseen = {
            fold: _answers(classes, probabilities(Network(student_without(fold)), classes, tokens, rows))
            for fold, rows in self._rows.items()
        }
        student = self._judge(unseen, _answers(classes, student_output), target)
        outcomes = {
            task: {
                SINGLE: [single[column] for single in singles],
                ENSEMBLE: [ensemble[column]],
                STUDENT: [student[column]],
            }
            for column, task in enumerate(classes.tasks)
        }
        return SideBySide(outcomes, sizes.errors, sum(map(len, self._rows.values())))
