"""A patient's tumour, and the codes that a registrar, who sometimes errs, gives to a report of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from ml_project.synthetic.organs import COMMON_ORGANS, ORGANS, SPREAD, Organ
from ml_project.tasks.catalogue import STANDARD_TASKS

UNKNOWN = "9"

# Chances, chosen to be plausible and not measured. First, of what a report says.
_METASTASES = 0.1
"""Of the reports on invasive cancers of the organs that spread."""
_NO_SUBSITE = 0.06
_NO_SIDE = 0.04
_NO_GRADE = 0.08
_TYPE_IN_DOUBT = 0.05
_AMENDED = 0.015
_SECOND_PRIMARIES = 0.01
# Then, of what a registrar does.
_FROM_CHART = 0.25
_CODES_THE_RIVAL = 0.35
_SLIP = 0.01
_MISSING = 0.02


@dataclass(frozen=True)
class Case:
    """What is true of a tumour, or as much of it as one report states."""

    organ: Organ
    subsite: str
    """A key of `organ.subsites`."""
    laterality: str
    tumour: str
    """A key of `TUMOURS`."""
    grade: str
    age: int
    rival: str = ""
    """A second tumour type that the pathologist weighs against the first."""
    spread_to: str = ""
    """The organ that was sampled, if the specimen is a metastasis."""
    first_called: str = ""
    """The tumour type that was diagnosed before an amendment put it right."""
    second_primary: Case | None = None
    """Another cancer in the same report. The labels are not of this one."""


def draw_case(rng: Random) -> Case:
    organ = rng.choices(ORGANS, [organ.share for organ in ORGANS])[0]
    return draw_in(organ, rng)


def _as_a_metastasis(case: Case, rng: Random) -> Case:
    """Its report names the primary's organ, but neither the part nor the side."""
    laterality = UNKNOWN if case.organ.paired else case.laterality
    return replace(case, spread_to=rng.choice(SPREAD[case.organ.site]), subsite=UNKNOWN, laterality=laterality)


def as_reported(case: Case, rng: Random) -> Case:
    """Leave out what a report may not state. Now and then the specimen is a metastasis, the tumour's type is in doubt
    or is amended, or there is a second primary."""
    if case.organ.site in SPREAD and case.tumour.endswith("/3") and rng.random() < _METASTASES:
        return _as_a_metastasis(case, rng)
    if UNKNOWN in case.organ.subsites and rng.random() < _NO_SUBSITE:
        case = replace(case, subsite=UNKNOWN)
    if case.organ.paired and rng.random() < _NO_SIDE:
        case = replace(case, laterality=UNKNOWN)
    if case.grade and rng.random() < _NO_GRADE:
        case = replace(case, grade=UNKNOWN)
    rivals = [tumour for tumour in case.organ.tumours.split() if tumour != case.tumour]
    if rivals and rng.random() < _TYPE_IN_DOUBT:
        case = replace(case, rival=rng.choice(rivals))
    elif rivals and rng.random() < _AMENDED:
        case = replace(case, first_called=rng.choice(rivals))
    elif rng.random() < _SECOND_PRIMARIES:
        elsewhere = rng.choice([organ for organ in COMMON_ORGANS if organ != case.organ])
        case = replace(case, second_primary=draw_in(elsewhere, rng))
    return case


def registrar_codes(case: Case, reported: Case, rng: Random) -> dict[str, str]:
    """Code a report. The registrar also has the chart, so a vague report's codes are the least certain."""
    coded = case if rng.random() < _FROM_CHART else reported
    if reported.rival and rng.random() < _CODES_THE_RIVAL:
        coded = replace(coded, tumour=reported.rival)
    codes = _codes(coded)
    if rng.random() < _SLIP:
        elsewhere = _codes(draw_case(rng))
        codes.update({task: elsewhere[task] for task in ("site", "subsite")})
    for task in STANDARD_TASKS[1:]:
        # A slip is a fresh draw within the organ, which often lands on the right code again.
        if rng.random() < 1.5 * _SLIP and codes["site"] == case.organ.site:
            codes[task] = _codes(draw_in(case.organ, rng))[task]
    return {task: "" if rng.random() < _MISSING else code for task, code in codes.items()}


def draw_in(organ: Organ, rng: Random) -> Case:
    """A tumour of this organ. Its common subsites and types are by far the likeliest."""
    return Case(
        organ,
        subsite=_by_rank(list(organ.subsites), 1.0, rng),
        laterality=rng.choice("12") if organ.paired else "0",
        tumour=_by_rank(organ.tumours.split(), 1.7, rng),
        grade=rng.choices("1234", (22, 45, 31, 2))[0] if organ.graded else "",
        age=round(rng.triangular(22, 92, 68)),
    )


def _by_rank(options: Sequence[str], steepness: float, rng: Random) -> str:
    return rng.choices(options, [rank**-steepness for rank in range(1, len(options) + 1)])[0]


def _codes(case: Case) -> dict[str, str]:
    site = case.organ.site
    codes = (site, site + case.subsite, case.laterality, *case.tumour.split("/"), case.grade)
    return dict(zip(STANDARD_TASKS, codes, strict=True))
