"""The second reader's checks that the tumour has not come from somewhere else."""

import numpy as np

from ml_project.kernels.language.layout import Section, Status
from ml_project.selection.checks.check import Proposed, Stopped, reader_check
from ml_project.selection.checks.site import FOLLOW_THE_SITE, origin_is_proposed, origins
from ml_project.selection.statements.comparison import Comparison
from ml_project.selection.statements.diagnosis import Statements
from ml_project.selection.statements.term_table import NEIGHBOURS
from ml_project.tasks.anatomy import TAKES_METASTASES, UNKNOWN_PRIMARY
from ml_project.tasks.terms import Kind


@reader_check("the tumour is a metastasis, and the report does not give this site as its primary", needs=("site",))
def metastasis(proposed: Proposed, stated: Statements) -> Stopped:
    findings = stated.findings
    mentions = stated.mentions
    onwards = mentions.in_clause_with(stated.destinations)
    first_here = mentions.first(stated.tumors & stated.at_proposed_site)
    in_this_organ = mentions.any(first_here & stated.called_metastatic & ~onwards)
    # "The appearances are consistent with a metastasis", or "a metastasis cannot be excluded".
    opinion = mentions.in_clause_with(findings.of_kind(Kind.LIKENESS)) & findings.affirmed
    opinion |= findings.doubted
    suggested = mentions.any(stated.remarks & findings.of_kind(Kind.METASTASIS) & opinion & ~onwards)
    in_this_organ |= suggested & mentions.any(first_here) & ~mentions.any(stated.metastatic & ~stated.at_proposed_site)
    added = (stated.later | stated.afterword) & findings.of_kind(Kind.METASTASIS) & findings.affirmed
    in_this_organ |= mentions.any(added & mentions.in_clause_with(findings.of_kind(Kind.ORIGIN)) & ~onwards)
    unknown = proposed.among("site", {UNKNOWN_PRIMARY}) & ~mentions.any(origins(stated) & ~findings.names("site"))
    only_metastases = mentions.any(stated.metastatic) & ~mentions.any(stated.primaries)
    return dict.fromkeys(FOLLOW_THE_SITE, in_this_organ | (only_metastases & ~origin_is_proposed(stated) & ~unknown))


@reader_check("the tumour may have spread from a cancer in the patient's history", needs=("site",))
def earlier_cancer(proposed: Proposed, stated: Statements) -> Stopped:
    everything = stated.everything
    mentions = stated.everything.mentions
    earlier = mentions.in_sections(Section.HISTORY) | (mentions.status == Status.RECALLED)
    elsewhere = everything.of_origin & everything.of_kind(Kind.SITE) & ~everything.allows("site")
    of_a_tumor = mentions.of_tumor_with(everything.of_kind(Kind.TUMOR))
    elsewhere |= of_a_tumor & everything.whose(everything.terms.has_one_site) & ~everything.lists("sites", "site")
    known = mentions.any(earlier & elsewhere & ~everything.denied)
    shown = origin_is_proposed(stated) | stated.mentions.any(stated.may_arise_only_near_here)
    doubtful = known & proposed.among("site", TAKES_METASTASES) & ~shown
    return dict.fromkeys(("site", "subsite", "laterality"), doubtful)


def _distant_organs(among: Comparison) -> np.ndarray:
    organs = among.of_kind(Kind.SITE, Kind.PROCEDURE) & among.filled("codes") & ~among.denied
    return organs & ~among.allows("site") & ~among.lists(NEIGHBOURS, "site")


def _distant_findings(stated: Statements) -> np.ndarray:
    """Organs that a tumour at the proposed site does not reach, and tumours that arise only in other organs."""
    findings = stated.findings
    tied_to_sites = findings.of_kind(Kind.TUMOR) & findings.filled("sites")
    tied_to_sites |= findings.of_kind(Kind.TYPE) & findings.whose(findings.terms.has_one_site)
    return _distant_organs(findings) | (tied_to_sites & ~findings.denied & ~findings.lists("sites", "site"))


def _distant_in_an_unmarked_note(stated: Statements) -> np.ndarray:
    """A note without a heading or a blank line seems part of the section before it, such as the gross description."""
    everything = stated.everything
    mentions = stated.everything.mentions
    of_spread = mentions.in_clause_with(everything.of_kind(Kind.METASTASIS, Kind.ORIGIN, Kind.LIKENESS))
    of_spread &= ~mentions.in_sections(Section.HISTORY, Section.FROZEN)
    closing = mentions.in_clause_with(everything.of_kind(Kind.TUMOR, Kind.GROWTH, Kind.METASTASIS, Kind.ORIGIN))
    closing &= stated.last_clause & ~mentions.extent
    return mentions.any(_distant_organs(everything) & ~everything.of_specimen & (of_spread | closing))


@reader_check("the tumour may have spread from another organ that the report names", needs=("site",))
def another_organ(proposed: Proposed, stated: Statements) -> Stopped:
    """Spread can be worded in too many ways to list. Where it is common, a distant organ is enough."""
    findings = stated.findings
    mentions = stated.mentions
    distant = _distant_findings(stated)
    with_the_tumor = mentions.in_clause_with(stated.tumors) & ~mentions.extent & ~findings.of_specimen
    named = mentions.any(distant & (stated.notes | with_the_tumor)) | _distant_in_an_unmarked_note(stated)
    doubtful = named & proposed.among("site", TAKES_METASTASES)
    # At any site, an addendum may place the tumour elsewhere.
    distant &= findings.affirmed
    of_a_tumor = mentions.in_clause_with(findings.of_kind(Kind.METASTASIS, Kind.ORIGIN) & findings.affirmed)
    doubtful |= mentions.any(distant & stated.later & of_a_tumor)
    # So may a comment, where the diagnosis has no metastasis for it to be about.
    of_a_metastasis = mentions.in_clause_with(findings.of_kind(Kind.METASTASIS) & findings.affirmed)
    doubtful |= mentions.any(distant & stated.notes & of_a_metastasis) & ~mentions.any(stated.metastatic)
    return dict.fromkeys(("site", "subsite", "laterality"), doubtful)
