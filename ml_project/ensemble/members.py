"""Who the members are. Member i depends on i alone, so a larger ensemble begins with the smaller one."""

from dataclasses import dataclass

import numpy as np

from ml_project.data.prepared import Prepared
from ml_project.data.splits import FORWARD, draw_by_patient
from ml_project.ensemble.partitions import report_groups
from ml_project.ensemble.settings import COMBO, LearningSettings
from ml_project.errors import InputError
from ml_project.models.architectures import ARCHITECTURES, HCAN, MTCNN
from ml_project.tasks.classes import MISSING, Classes

NO_FOLD = -1
"""The fold of a model that leaves none out. Runs store this number."""
PRECLASSIFIER = -1
"""The group of the member that routes reports to the groups. Runs store this number."""
OTHER = "(other)"
_DEFAULT_MEMBERS = 8
_MEMBER_SEEDS = 0
"""Sets members' seeds apart from students'."""


def seed_for(seed: int, *role: int) -> int:
    return int(np.random.SeedSequence([seed, *role]).generate_state(1)[0] >> 1)


@dataclass(frozen=True)
class Member:
    index: int
    seed: int
    architecture: str
    co_occurrence: bool
    fold: int
    """The fold that it never sees, or NO_FOLD."""
    group: int | None
    """Its group of sites, PRECLASSIFIER, or None without partitions."""


@dataclass(frozen=True)
class TrainingSet:
    """What one member learns: its rows, its classes, and every report's labels in those classes."""

    train: np.ndarray
    validation: np.ndarray
    classes: Classes
    labels: np.ndarray


def bootstrap(rows: np.ndarray, patient: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Draw as many patients as there are, with replacement, each with all their reports."""
    names, which = np.unique(patient[rows], return_inverse=True)
    draws = np.bincount(random.integers(max(len(names), 1), size=len(names)), minlength=len(names))
    return np.repeat(rows, draws[which])


class Plan:
    """The members that some settings ask for, on some prepared data."""

    def __init__(self, data: Prepared, settings: LearningSettings) -> None:
        self.data = data
        self.settings = settings
        self.ensemble = settings.ensemble
        self.folds = list(range(data.fold_count)) if settings.calibration.scores == "folds" else []
        if len(self.folds) == 1:
            raise InputError("The training reports make only one fold. Add patients, or use the recipe `paper`.")
        self.forward = bool(self.folds) and data.folds_by == FORWARD
        """Whether a fold's models learn only from earlier folds. The first is then never scored."""
        if self.forward:
            del self.folds[0]
        self.validation = data.validation(settings.training.validation_share)
        partitioned = self.ensemble.partition != "none"
        self.group_of = report_groups(data.sites(), self.ensemble.groups) if partitioned else np.zeros(0, int)
        self.group_count = int(self.group_of.max(initial=0)) + 1
        roles: list[int | None] = [*range(self.group_count)] if partitioned else [None]
        roles = [PRECLASSIFIER, *roles] if self.ensemble.partition == "b" else roles
        # No forward fold's members know the last period, so the final student needs members of its own.
        teams = [*self.folds, NO_FOLD] if self.forward or not self.folds else self.folds
        self._slots = [(fold, role) for role in roles for fold in teams]
        combo = self.ensemble.architecture == COMBO
        self._architectures = [MTCNN.name, HCAN.name] if combo else [self.ensemble.architecture]
        self.fewest = len(self._slots) * len(self._architectures)
        count = self.ensemble.members or max(_DEFAULT_MEMBERS, self.fewest)
        if count < self.fewest:
            raise InputError(
                f"{count} members are too few: every fold, group and architecture needs one. "
                f"Ask for at least {self.fewest}."
            )
        # A group may have no report outside the fold that is left out.
        filled = {slot for slot in self._slots if self._own(*slot)[~self.validation].any()}
        members = (self._member(index) for index in range(count))
        self.members = [member for member in members if member and (member.fold, member.group) in filled]
        self.final_teacher = [member for member in self.members if member.fold == NO_FOLD or not self.forward]
        """The members that teach the student that is deployed."""

    def seen_without(self, fold: int) -> np.ndarray:
        """A mask of the reports that the models which score this fold may learn from."""
        return self.data.fold < fold if self.forward and fold != NO_FOLD else self.data.fold != fold

    def _member(self, index: int) -> Member | None:
        replica, slot = divmod(index, len(self._slots))
        turn, which = divmod(replica, len(self._architectures))
        fold, group = self._slots[slot]
        if group == PRECLASSIFIER and which:
            return None  # Both halves of a combo share their preclassifiers.
        architecture = MTCNN.name if group == PRECLASSIFIER else self._architectures[which]
        start = self.ensemble.embeddings
        co_occurrence = start == "co-occurrence" or (start == "mixed" and turn % 2 == 0)
        # From its role and not its index, so that a combo holds the very members of the two plain ensembles.
        kind = [known.name for known in ARCHITECTURES].index(architecture)
        # Counted from zero, since a seed takes no negative number.
        role = (fold - NO_FOLD, 0 if group is None else 1 + group - PRECLASSIFIER, kind, turn)
        seed = seed_for(self.settings.seed, _MEMBER_SEEDS, *role)
        return Member(index, seed, architecture, co_occurrence, fold, group)

    def _own(self, fold: int, group: int | None) -> np.ndarray:
        rows = self.data.labelled & self.seen_without(fold)
        if group is None:
            return rows
        return rows & (self.group_of != MISSING if group == PRECLASSIFIER else self.group_of == group)

    def classes(self, member: Member) -> Classes:
        """A group's members know only its classes, and in model A one more for all other groups."""
        if member.group is None:
            return self.data.classes
        if member.group == PRECLASSIFIER:
            return Classes({"group": [str(group) for group in range(self.group_count)]})
        labels = self.data.labels[self._own(member.fold, member.group) & ~self.validation]
        codes = {}
        for (task, names), column in zip(self.data.classes.codes.items(), labels.T, strict=True):
            known = [names[number] for number in np.unique(column[column != MISSING])]
            codes[task] = [*known, OTHER] if self.ensemble.partition == "a" or not known else known
        return Classes(codes)

    def training_set(self, member: Member) -> TrainingSet:
        random = np.random.default_rng(member.seed)
        classes = self.classes(member)
        rows = self._own(member.fold, member.group)
        labels = self.data.labels
        if member.group == PRECLASSIFIER:
            labels = self.group_of[:, None]
        elif member.group is not None:
            labels = classes.number(self.data.classes.name(labels))
        if self.ensemble.partition == "a":
            everyone = self._own(member.fold, None) & (self.group_of != MISSING)
            others = np.flatnonzero(everyone & ~rows)
            others = random.permutation(others)[: min(self.ensemble.other_reports, everyone.sum() // self.group_count)]
            rows[others] = True
            labels[others] = np.array(classes.sizes) - 1  # OTHER is each task's last class.
        train = np.flatnonzero(rows & ~self.validation)
        validation = np.flatnonzero(rows & self.validation)
        if self.ensemble.sampling == "bootstrap":
            train, validation = (bootstrap(part, self.data.patient, random) for part in (train, validation))
        return TrainingSet(train, validation, classes, labels)

    def scored_rows(self, fold: int, for_tuning: bool = False) -> np.ndarray:
        """The labelled reports that thresholds are set on: a sample of a fold, or of the validation split.

        Settings that were chosen for doing well on some labels do better there than elsewhere, so tuning has its own.
        """
        tuning = self.data.lasting_share(self.settings.calibration.tuning_share)
        left_out = self.validation if fold == NO_FOLD else self.data.fold == fold
        rows = np.flatnonzero(self.data.labelled & left_out & (tuning == for_tuning))
        # By patient, so that a tumour's reports stay together.
        order = np.argsort(draw_by_patient(self.data.patient, seed=1)[rows], kind="stable")
        return np.sort(rows[order[: self.settings.calibration.fold_sample]])
