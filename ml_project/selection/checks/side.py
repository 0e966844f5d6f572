"""The second reader's checks of laterality."""

import numpy as np

from ml_project.kernels.language.layout import Section
from ml_project.selection.checks.check import Proposed, Stopped, check, reader_check
from ml_project.selection.statements.comparison import Comparison
from ml_project.selection.statements.diagnosis import LATER, Statements
from ml_project.tasks.anatomy import BILATERAL, LEFT, MIDLINE, MIDLINE_SUBSITES, PAIRED, RIGHT, SIDES, UNKNOWN_PRIMARY
from ml_project.tasks.terms import PLACES, Kind


@check("an unknown primary has no side", needs=("site", "laterality"))
def side_at_unknown_primary(proposed: Proposed) -> Stopped:
    return {"laterality": proposed.among("site", {UNKNOWN_PRIMARY}) & proposed.among("laterality", SIDES)}


@check("the standard allows no midline at this site", needs=("site", "laterality"))
def midline(proposed: Proposed) -> Stopped:
    task = "subsite" if "subsite" in proposed.codes else "site"
    allowed = MIDLINE_SUBSITES | {subsite[:3] for subsite in MIDLINE_SUBSITES}
    return {"laterality": proposed.among("laterality", {MIDLINE}) & ~proposed.among(task, allowed)}


def _sides(among: Comparison, mask: np.ndarray) -> np.ndarray:
    """(sides, reports): whether these mentions say right, left, bilateral and midline."""
    return np.array(
        [among.mentions.any(mask & among.states(Kind.SIDE, side)) for side in (RIGHT, LEFT, BILATERAL, MIDLINE)]
    )


def _heads_another_organ(among: Comparison) -> np.ndarray:
    """As all of "Cerebellum, left:" does, where the breast is proposed."""
    places = among.of_specimen & among.of_kind(*PLACES) & among.filled("codes")
    elsewhere = among.mentions.in_part_with(places) & ~among.mentions.in_part_with(places & among.allows("site"))
    return among.of_specimen & elsewhere


def _of_the_organ(proposed: Proposed, stated: Statements) -> tuple[np.ndarray, np.ndarray]:
    """Masks of `everything`: what is said beside the organ's name, and beside a part or a procedure of no other."""
    everything = stated.everything
    mentions = stated.everything.mentions
    now = stated.outside_other_specimens
    if "site" not in proposed.codes:
        return now, now
    another = everything.of_kind(*PLACES) & everything.filled("codes") & ~everything.allows("site")
    now = now & ~_heads_another_organ(everything)
    of_no_other = mentions.in_clause_with(everything.of_kind(*PLACES, Kind.ORIGIN, Kind.TUMOR, Kind.GROWTH))
    of_no_other &= ~mentions.in_clause_with(another | everything.of_kind(Kind.SPREAD))
    return now & mentions.in_clause_with(everything.names("site")), now & of_no_other


def _stated_sides(proposed: Proposed, stated: Statements) -> np.ndarray:
    """Those of the primary tumour or, where the diagnosis gives it none, those of its organ anywhere."""
    findings = stated.findings
    mentions = stated.mentions
    everything = stated.everything
    of_origin = findings.of_origin & stated.remarks & ~findings.denied & ~findings.doubted
    of_origin &= ~mentions.of_tumor_with(stated.metastatic) | mentions.in_clause_with(
        findings.of_origin & findings.names("site")
    )
    # A checklist's "Tumor site: right ovary" outweighs the name of the operation.
    listed = findings.of_kind(Kind.SIDE) & of_origin & mentions.in_clause_with(findings.of_kind(Kind.ORIGIN))
    beside = stated.beside_a_primary & ~mentions.extent
    if "site" in proposed.codes:
        beside &= ~_heads_another_organ(findings)
    beside &= ~(findings.states(Kind.SIDE, BILATERAL) & mentions.in_report_with(listed))
    of_tumor = _sides(findings, beside | of_origin)
    # The side of a metastasis says nothing of its primary.
    has_primary = mentions.any(stated.primaries)
    sides = of_tumor
    for mask in _of_the_organ(proposed, stated):
        sides = np.where(sides.any(axis=0), sides, _sides(everything, mask) & has_primary)
    # A side in an addendum counts beside the others, unless it is that of a node or of another organ.
    elsewhere = mentions.in_clause_with(stated.destinations) | ~findings.affirmed
    return sides | (_sides(findings, stated.later & ~elsewhere) & has_primary)


@reader_check("the report states no side", needs=("laterality",))
def side_not_stated(proposed: Proposed, stated: Statements) -> Stopped:
    everything = stated.everything
    silent = ~everything.mentions.any(everything.of_kind(Kind.SIDE))
    return {"laterality": silent & proposed.among("laterality", {RIGHT, LEFT, BILATERAL, MIDLINE})}


@reader_check("the report states another side, or not this one", needs=("laterality",))
def another_side(proposed: Proposed, stated: Statements) -> Stopped:
    right, left, bilateral, in_midline = _stated_sides(proposed, stated)
    fits = {
        RIGHT: right & ~left,
        LEFT: left & ~right,
        BILATERAL: bilateral | (right & left),
        MIDLINE: in_midline,
        "3": ~(right | left | bilateral | in_midline),
        "9": ~(right | left | bilateral | in_midline),
    }
    return {"laterality": np.any([proposed.among("laterality", {code}) & ~fit for code, fit in fits.items()], axis=0)}


@reader_check("the report also names the other side", needs=("laterality",))
def other_side_named(proposed: Proposed, stated: Statements) -> Stopped:
    """A side can be corrected in too many ways to list, so the other side must be seen to be of something else."""
    everything = stated.everything
    mentions = stated.everything.mentions
    something_else = everything.of_kind(Kind.SPREAD, Kind.SITE) & ~everything.allows("site")
    explained = mentions.in_clause_with(something_else) | mentions.in_sections(Section.HISTORY)
    of_a_specimen = everything.of_specimen & mentions.in_part_with(everything.of_kind(Kind.PROCEDURE, Kind.BENIGN))
    # A thyroid or a tongue is described on both sides, whichever has the tumour.
    one_organ_of_two = mentions.in_reports(proposed.among("site", PAIRED)) if "site" in proposed.codes else True
    stopped = np.zeros(mentions.reports, bool)
    for side, other_side in ((RIGHT, LEFT), (LEFT, RIGHT)):
        named = everything.states(Kind.SIDE, other_side) & ~explained
        heading = named & of_a_specimen & ~mentions.afterword & ~mentions.in_sections(*LATER)
        unexplained = named & (~mentions.in_report_with(heading) | mentions.afterword)
        unexplained &= one_organ_of_two | mentions.afterword | mentions.in_sections(Section.COMMENT, *LATER)
        stopped |= proposed.among("laterality", {side}) & mentions.any(unexplained)
    return {"laterality": stopped}
