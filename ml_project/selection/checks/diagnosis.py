"""The second reader's checks of the report as a whole, which stop every field."""

import numpy as np

from ml_project.kernels.language.layout import Section
from ml_project.selection.checks.check import Proposed, Stopped, reader_check
from ml_project.selection.statements.diagnosis import Statements
from ml_project.selection.statements.term_table import NEIGHBOURS
from ml_project.tasks.anatomy import TWO_SIDES_ARE_TWO_PRIMARIES
from ml_project.tasks.terms import Kind

_OF_A_CODE = (Kind.TUMOR, Kind.BENIGN, Kind.SITE, Kind.SUBSITE, Kind.SIDE, Kind.GRADE, Kind.BEHAVIOR)
_OF_BLOOD_AND_LYMPH = "9590-9993"


@reader_check("the final diagnosis states no tumour")
def no_tumor(proposed: Proposed, stated: Statements) -> Stopped:
    """A cancer in the history, the gross description or a frozen section is not a diagnosis."""
    findings, mentions = stated.findings, stated.mentions
    sampled = mentions.in_part_with(findings.of_specimen & findings.of_kind(Kind.PROCEDURE))
    benign = findings.of_kind(Kind.BENIGN) & findings.affirmed & sampled
    no_cancer = findings.of_kind(Kind.TUMOR) & findings.denied & mentions.in_sections(Section.UNHEADED)
    no_cancer &= ~stated.in_situ & ~mentions.in_clause_with(stated.destinations)
    clear = mentions.any(stated.diagnosis & (benign | no_cancer))
    # Under an unknown heading, a history looks like a diagnosis that names no specimen and comes before a clear one.
    only_before = clear & ~mentions.any(stated.tumors & mentions.from_the_first(findings.of_specimen))
    none_left = mentions.any(stated.remarks & findings.of_kind(Kind.NONE_LEFT) & findings.affirmed)
    return proposed.coded_tasks(~mentions.any(stated.tumors) | only_before | none_left)


def _said_to_be_changed(stated: Statements) -> np.ndarray:
    findings, mentions, everything = stated.findings, stated.mentions, stated.everything
    # "Corrected to give the number of nodes" leaves the codes alone.
    aside = mentions.in_clause_with(findings.of_kind(Kind.ANCILLARY, Kind.SPREAD))
    aside &= ~mentions.in_clause_with(findings.of_kind(*_OF_A_CODE))
    changed = findings.of_kind(Kind.RETRACTION) | (findings.of_kind(Kind.CHANGE) & ~findings.denied & ~aside)
    # It may be said under a heading that was not recognised, and so seem part of the section before.
    elsewhere = everything.mentions.in_sections(Section.GROSS, Section.SPECIMEN, Section.FROZEN)
    elsewhere &= everything.of_kind(Kind.CHANGE, Kind.RETRACTION) & everything.affirmed
    return mentions.any(changed) | everything.mentions.any(elsewhere)


def _of_the_tumor_later(stated: Statements) -> np.ndarray:
    """What an addendum says, but for a margin or a node, and for a diagnosis that it gives again in full."""
    findings, mentions = stated.findings, stated.mentions
    elsewhere = mentions.in_clause_with(stated.destinations | findings.of_kind(Kind.METASTASIS))
    elsewhere |= mentions.in_part_with(stated.destinations & findings.of_specimen) & ~stated.at_proposed_site
    in_full = stated.later & stated.primaries & stated.at_proposed_site & ~stated.unspecified
    return stated.later & ~elsewhere & ~mentions.in_report_with(in_full)


def _like_the_proposed(proposed: Proposed, stated: Statements) -> np.ndarray:
    tumors = stated.findings.of_kind(Kind.TUMOR)
    return tumors & stated.findings.allows("histology") if "histology" in proposed.codes else tumors


def _unrelated(proposed: Proposed, stated: Statements) -> np.ndarray:
    """Tumours of another family. A related one, such as another glioma, is for the check of histology alone."""
    findings = stated.findings
    related = findings.whose(findings.terms.has_few_sites) & findings.lists("sites", "site")
    related |= _like_the_proposed(proposed, stated) | stated.in_situ
    return findings.of_kind(Kind.TUMOR) & findings.affirmed & ~related


def _taken_back(proposed: Proposed, stated: Statements) -> np.ndarray:
    findings, mentions = stated.findings, stated.mentions
    like = _like_the_proposed(proposed, stated)
    denied = findings.denied & ((like & ~stated.in_situ) | findings.of_kind(Kind.GROWTH))
    denied &= ~(findings.of_kind(Kind.GROWTH) & mentions.in_clause_with(findings.of_kind(Kind.ANCILLARY)))
    benign = findings.of_kind(Kind.BENIGN) & findings.affirmed
    later = _of_the_tumor_later(stated)
    amendment = (
        later & mentions.in_sections(Section.AMENDMENT) & ~mentions.in_clause_with(findings.of_kind(Kind.ANCILLARY))
    )
    corrected = amendment & findings.of_kind(*_OF_A_CODE) & ~findings.of_kind(Kind.TUMOR, Kind.SITE)
    unrelated = _unrelated(proposed, stated)
    another_tumor = mentions.any(stated.later & stated.tumors & unrelated)
    another_tumor &= ~mentions.any(~stated.later & stated.tumors & unrelated)
    taken_back = mentions.any(later & denied)
    taken_back |= mentions.any(later & benign)
    return taken_back | mentions.any(corrected) | another_tumor


@reader_check("an addendum or amendment changes the diagnosis")
def amended(proposed: Proposed, stated: Statements) -> Stopped:
    """One that names another site, side or grade is also stopped by that field's own check."""
    return proposed.all_tasks(_said_to_be_changed(stated) | _taken_back(proposed, stated))


@reader_check("an addendum or amendment could not be understood")
def addendum_not_understood(proposed: Proposed, stated: Statements) -> Stopped:
    """A second look is harmless only if it is seen to add a study, a node or a margin, or to name the tumour again."""
    findings, mentions = stated.findings, stated.mentions
    added = stated.later | mentions.afterword
    after_the_diagnosis = added & mentions.from_the_first(stated.tumors)
    second_look = mentions.in_sections(Section.AMENDMENT) | (after_the_diagnosis & findings.of_kind(Kind.SECOND_LOOK))
    named_again = findings.affirmed & findings.names("histology") & findings.of_kind(Kind.TUMOR, Kind.TYPE)
    understood = added & (findings.of_kind(Kind.ANCILLARY, Kind.SPREAD) | named_again)
    return proposed.all_tasks(mentions.any(second_look) & ~mentions.any(understood))


@reader_check("a closing note may change the diagnosis")
def closing_note(proposed: Proposed, stated: Statements) -> Stopped:
    """Such a note need not call itself an addendum. It denies the cancer, finds something benign, or names another."""
    findings, mentions = stated.findings, stated.mentions
    note = stated.afterword & ~mentions.in_clause_with(stated.destinations | mentions.extent)
    like = _like_the_proposed(proposed, stated)
    denied = findings.denied & (like | findings.of_kind(Kind.GROWTH)) & ~stated.in_situ
    denied &= ~(findings.of_kind(Kind.GROWTH) & mentions.in_clause_with(findings.of_kind(Kind.ANCILLARY)))
    repeated = mentions.any(mentions.afterword & findings.affirmed & like & ~stated.unspecified)
    benign = mentions.any(note & findings.of_kind(Kind.BENIGN) & findings.affirmed)
    earlier = mentions.any(~mentions.afterword & _unrelated(proposed, stated))
    another = mentions.any(mentions.afterword & _unrelated(proposed, stated)) & ~earlier
    return proposed.all_tasks(mentions.any(note & denied) | (benign & ~repeated) | another)


def _on_both_sides(proposed: Proposed, stated: Statements) -> np.ndarray:
    findings, mentions = stated.findings, stated.mentions
    of_organ = stated.beside_a_primary & ~mentions.extent
    right, left = (
        mentions.in_part_with(of_organ & findings.states(Kind.SIDE, side)) & stated.primaries for side in "12"
    )
    in_one_heading = right & left & mentions.in_part_with(findings.of_specimen & findings.of_kind(Kind.SPREAD))
    both = mentions.any(right & ~in_one_heading) & mentions.any(left & ~in_one_heading)
    both |= mentions.any(findings.states(Kind.SIDE, "4") & findings.of_origin & findings.affirmed & stated.remarks)
    return both & proposed.among("site", TWO_SIDES_ARE_TWO_PRIMARIES)


def _typed_like_the_proposed(stated: Statements) -> np.ndarray:
    return stated.mentions.of_tumor_with(stated.types & stated.findings.names("histology"))


def _in_two_organs(stated: Statements) -> np.ndarray:
    """One tumour is at the proposed site, and another is in a different organ or can only have arisen there."""
    findings, mentions = stated.findings, stated.mentions
    named = stated.primaries & ~stated.unspecified
    organs = findings.of_specimen & findings.of_kind(Kind.SITE)
    unlike = mentions.of_tumor_with((named | stated.types) & ~stated.in_situ & ~findings.allows("histology"))
    reached = mentions.in_part_with(organs & findings.lists(NEIGHBOURS, "site")) & ~unlike
    # Where the organ's own tumour is unlike the proposed one, the neighbour's is another.
    reached &= ~(mentions.in_report_with(unlike & named & stated.at_proposed_site) & _typed_like_the_proposed(stated))
    reached |= mentions.extent | mentions.in_clause_with(findings.of_origin & findings.allows("site"))
    # A tumour whose name ties it to the proposed site, such as a renal cell carcinoma, has spread from there.
    reached |= mentions.of_tumor_with(stated.arises_here_by_name)
    elsewhere = named & mentions.in_part_with(organs) & ~stated.at_proposed_site & ~reached
    foreign = (named | (stated.types & stated.diagnosis)) & findings.whose(findings.terms.has_one_site)
    foreign &= ~findings.lists("sites", "site") & ~mentions.of_tumor_with(stated.metastatic)
    other_origin = findings.of_origin & findings.of_kind(Kind.SITE) & ~findings.allows("site")
    foreign |= named & mentions.in_clause_with(other_origin & findings.affirmed & ~findings.lists(NEIGHBOURS, "site"))
    other_organ = findings.of_kind(Kind.SITE) & ~findings.allows("site") & ~findings.lists(NEIGHBOURS, "site")
    narrated = mentions.in_clause_with(other_organ & findings.affirmed & ~mentions.extent)
    elsewhere |= named & narrated & ~mentions.in_clause_with(stated.places & findings.allows("site")) & ~reached
    others = mentions.of_tumor_with(elsewhere | foreign)
    here = stated.at_proposed_site | mentions.of_tumor_with(stated.arises_here_by_name)
    return mentions.any(others) & mentions.any(named & here & ~others)


def _of_two_kinds(proposed: Proposed, stated: Statements) -> np.ndarray:
    """One specimen has a cancer like the proposed one, and another has only a cancer of a different family."""
    findings, mentions = stated.findings, stated.mentions
    named = stated.primaries & ~stated.unspecified & ~stated.in_situ & mentions.in_part_with(findings.of_specimen)
    unlike = mentions.of_tumor_with(_unrelated(proposed, stated) | stated.other_lineage)
    like = named & ~unlike
    # Within one specimen, it must also have an organ of its own.
    apart = ~mentions.in_part_with(like)
    apart |= mentions.in_clause_with(findings.of_kind(Kind.SITE) & ~findings.of_specimen) & ~mentions.in_clause_with(
        like
    )
    # A lymphoma is no carcinoma's component or metastasis, wherever it is found.
    of_blood = stated.tumors & _unrelated(proposed, stated) & findings.states(Kind.TUMOR, _OF_BLOOD_AND_LYMPH)
    return mentions.any(like) & mentions.any((named & unlike & apart) | of_blood)


@reader_check("the report states more than one primary", needs=("site",))
def several_primaries(proposed: Proposed, stated: Statements) -> Stopped:
    findings = stated.findings
    said = stated.mentions.any(stated.remarks & findings.of_kind(Kind.SEVERAL) & ~findings.denied)
    found = _on_both_sides(proposed, stated) | _in_two_organs(stated) | _of_two_kinds(proposed, stated)
    return proposed.coded_tasks(said | found)
