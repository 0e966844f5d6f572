"""The second reader's check for more than one primary, which stops every code."""

import numpy as np

from ml_project.selection.checks.check import Proposed, Stopped, reader_check
from ml_project.selection.checks.diagnosis import unrelated_tumors
from ml_project.selection.statements.diagnosis import Statements
from ml_project.selection.statements.term_table import NEIGHBOURS
from ml_project.tasks.anatomy import BILATERAL, LEFT, RIGHT, TWO_SIDES_ARE_TWO_PRIMARIES
from ml_project.tasks.terms import Kind

_OF_BLOOD_AND_LYMPH = "9590-9993"


def _on_both_sides(proposed: Proposed, stated: Statements) -> np.ndarray:
    findings = stated.findings
    mentions = stated.mentions
    of_organ = stated.beside_a_primary & ~mentions.extent
    right, left = (
        mentions.in_part_with(of_organ & findings.states(Kind.SIDE, side)) & stated.primaries for side in (RIGHT, LEFT)
    )
    in_one_heading = right & left & mentions.in_part_with(findings.of_specimen & findings.of_kind(Kind.SPREAD))
    both = mentions.any(right & ~in_one_heading) & mentions.any(left & ~in_one_heading)
    both |= mentions.any(
        findings.states(Kind.SIDE, BILATERAL) & findings.of_origin & findings.affirmed & stated.remarks
    )
    return both & proposed.among("site", TWO_SIDES_ARE_TWO_PRIMARIES)


def _typed_like_the_proposed(stated: Statements) -> np.ndarray:
    return stated.mentions.of_tumor_with(stated.types & stated.findings.names("histology"))


def _in_two_organs(stated: Statements) -> np.ndarray:
    """One tumour is at the proposed site, and another is in a different organ or can only have arisen there."""
    findings = stated.findings
    mentions = stated.mentions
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
    findings = stated.findings
    mentions = stated.mentions
    named = stated.primaries & ~stated.unspecified & ~stated.in_situ & mentions.in_part_with(findings.of_specimen)
    unrelated = unrelated_tumors(proposed, stated)
    unlike = mentions.of_tumor_with(unrelated | stated.other_lineage)
    like = named & ~unlike
    # Within one specimen, it must also have an organ of its own.
    apart = ~mentions.in_part_with(like)
    apart |= mentions.in_clause_with(findings.of_kind(Kind.SITE) & ~findings.of_specimen) & ~mentions.in_clause_with(
        like
    )
    # A lymphoma is no carcinoma's component or metastasis, wherever it is found.
    of_blood = stated.tumors & unrelated & findings.states(Kind.TUMOR, _OF_BLOOD_AND_LYMPH)
    return mentions.any(like) & mentions.any((named & unlike & apart) | of_blood)


@reader_check("the report states more than one primary", needs=("site",))
def several_primaries(proposed: Proposed, stated: Statements) -> Stopped:
    findings = stated.findings
    said = stated.mentions.any(stated.remarks & findings.of_kind(Kind.SEVERAL) & ~findings.denied)
    found = _on_both_sides(proposed, stated) | _in_two_organs(stated) | _of_two_kinds(proposed, stated)
    return proposed.coded_tasks(said | found)
