"""The second reader's checks of the report as a whole, which stop every field."""

import numpy as np

from ml_project.kernels.language.layout import Section
from ml_project.selection.checks.check import Proposed, Stopped, reader_check
from ml_project.selection.statements.diagnosis import Statements
from ml_project.selection.statements.term_table import NEIGHBOURS
from ml_project.tasks.anatomy import TWO_SIDES_ARE_TWO_PRIMARIES
from ml_project.tasks.terms import Kind


@reader_check("the final diagnosis states no tumour")
def no_tumor(proposed: Proposed, stated: Statements) -> Stopped:
    """A cancer in the history, the gross description or a frozen section is not a diagnosis."""
    return proposed.coded_tasks(~stated.mentions.any(stated.tumors))


@reader_check("an addendum or amendment changes the diagnosis")
def amended(proposed: Proposed, stated: Statements) -> Stopped:
    """One that names another site, type, side or grade is also stopped by that field's own check."""
    findings, mentions = stated.findings, stated.mentions
    # "Corrected to give the number of nodes" leaves the codes alone.
    of_a_code = findings.of_kind(Kind.TUMOR, Kind.BENIGN, Kind.SITE, Kind.SUBSITE, Kind.SIDE, Kind.GRADE, Kind.BEHAVIOR)
    aside = mentions.in_clause_with(findings.of_kind(Kind.ANCILLARY, Kind.SPREAD)) & ~mentions.in_clause_with(of_a_code)
    change = findings.of_kind(Kind.CHANGE) & ~findings.denied & ~aside
    # "No carcinoma in the added margin" takes nothing back, and nor does a diagnosis that is given again in full.
    elsewhere = mentions.in_clause_with(stated.destinations | findings.of_kind(Kind.METASTASIS))
    elsewhere |= mentions.in_part_with(stated.destinations & findings.of_specimen) & ~stated.at_proposed_site
    restated = mentions.in_report_with(stated.later & stated.primaries & stated.at_proposed_site)
    of_the_tumor = stated.later & ~elsewhere & ~restated
    this_tumor = findings.of_kind(Kind.TUMOR) & ~stated.in_situ
    if "histology" in proposed.codes:
        this_tumor &= findings.allows("histology")
    denied = of_the_tumor & this_tumor & findings.denied
    benign = of_the_tumor & findings.of_kind(Kind.BENIGN) & findings.affirmed
    benign &= ~mentions.in_clause_with(stated.tumors)
    understood = stated.later & (findings.of_kind(Kind.ANCILLARY) | stated.tumors)
    amendment = mentions.in_sections(Section.AMENDMENT)
    not_understood = mentions.any(amendment) & ~mentions.any(understood)
    # A change may be noted anywhere, even under a heading that was not recognised.
    everything = stated.everything
    unheaded = everything.mentions.in_sections(Section.GROSS, Section.SPECIMEN, Section.FROZEN)
    noted = everything.mentions.any(everything.of_kind(Kind.CHANGE) & everything.affirmed & unheaded)
    return proposed.all_tasks(mentions.any(change | denied | benign) | not_understood | noted)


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


def _in_two_organs(stated: Statements) -> np.ndarray:
    """One tumour is at the proposed site, and another is in a different organ or can only have arisen there."""
    findings, mentions = stated.findings, stated.mentions
    named = stated.primaries & ~stated.unspecified
    organs = findings.of_specimen & findings.of_kind(Kind.SITE)
    unlike = mentions.of_tumor_with((named | stated.types) & ~stated.in_situ & ~findings.allows("histology"))
    reached = mentions.in_part_with(organs & findings.lists(NEIGHBOURS, "site")) & ~unlike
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


@reader_check("the report states more than one primary", needs=("site",))
def several_primaries(proposed: Proposed, stated: Statements) -> Stopped:
    findings = stated.findings
    said = stated.mentions.any(stated.remarks & findings.of_kind(Kind.SEVERAL) & findings.affirmed)
    return proposed.coded_tasks(said | _on_both_sides(proposed, stated) | _in_two_organs(stated))
