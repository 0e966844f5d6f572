"""The second reader's checks of where the tumour arose."""

import numpy as np

from ml_project.kernels.language.layout import Section, Status
from ml_project.selection.checks.check import Proposed, Stopped, reader_check
from ml_project.selection.statements.comparison import Comparison
from ml_project.selection.statements.diagnosis import Statements
from ml_project.selection.statements.term_table import NEIGHBOURS
from ml_project.tasks.anatomy import CORPUS, LYMPH_NODES, ONLY_SUBSITES, TAKES_METASTASES, UNKNOWN_PRIMARY, UTERUS
from ml_project.tasks.terms import PLACES, Kind

# A wrong site makes each of these doubtful, since a network codes them by the site's habits.
_FOLLOW_THE_SITE = ("site", "subsite", "laterality", "histology", "grade")


def _origins(stated: Statements) -> np.ndarray:
    """Sites where the pathologist says that a tumour arose, or may have."""
    findings, mentions = stated.findings, stated.mentions
    named = findings.of_origin & findings.of_kind(Kind.SITE)
    named |= findings.of_kind(Kind.ORIGIN) & findings.filled("codes")
    # A place such as the spermatic cord counts in "liposarcoma of the spermatic cord".
    after_the_name = (
        findings.of_origin & (mentions.head == mentions.number - 1) & mentions.of_tumor_with(stated.primaries)
    )
    named |= after_the_name & stated.places & findings.of_kind(Kind.SPREAD) & ~findings.states(Kind.SPREAD, LYMPH_NODES)
    # "The patient's colon cancer" counts where it is compared with this tumour, and not in a bare history.
    compared = mentions.in_clause_with(findings.of_kind(Kind.METASTASIS, Kind.LIKENESS) & ~findings.denied)
    # A checklist gives the site before the line that shows it to be one.
    listed = mentions.in_sections(Section.UNHEADED) & mentions.in_clause_with(findings.of_kind(Kind.ORIGIN))
    return named & (stated.remarks | listed) & ~findings.denied & ((mentions.status != Status.RECALLED) | compared)


def _origin_is_proposed(stated: Statements) -> np.ndarray:
    findings = stated.findings
    named = _origins(stated) & findings.names("site") & ~findings.doubted
    # In "breast carcinoma is unlikely" it is the tumour that is denied, and not the organ.
    unlikely = findings.of_kind(Kind.TUMOR, Kind.ORIGIN, Kind.METASTASIS) & (findings.denied | findings.doubted)
    named &= ~stated.mentions.in_clause_with(unlikely)
    return stated.mentions.any(named | stated.arises_here_by_name)


@reader_check("the tumour is a metastasis, and the report does not give this site as its primary", needs=("site",))
def metastasis(proposed: Proposed, stated: Statements) -> Stopped:
    findings, mentions = stated.findings, stated.mentions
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
    unknown = proposed.among("site", {UNKNOWN_PRIMARY}) & ~mentions.any(_origins(stated) & ~findings.names("site"))
    only_metastases = mentions.any(stated.metastatic) & ~mentions.any(stated.primaries)
    return dict.fromkeys(_FOLLOW_THE_SITE, in_this_organ | (only_metastases & ~_origin_is_proposed(stated) & ~unknown))


def _in_another_of_its_organs(stated: Statements) -> np.ndarray:
    """A specimen has several organs, and the sentence that names its tumour has only another of them."""
    findings, mentions = stated.findings, stated.mentions
    organs = findings.of_kind(Kind.SITE) & findings.affirmed & ~mentions.extent
    own_words = ~findings.of_specimen & mentions.in_clause_with(stated.primaries)
    this_one = mentions.any(own_words & stated.places & findings.allows("site") & ~mentions.extent)
    other = organs & ~findings.allows("site")
    several = mentions.in_part_with(other & findings.of_specimen)
    return mentions.any(other & own_words & several) & ~this_one & ~_origin_is_proposed(stated)


@reader_check("the diagnosis names another site", needs=("site",))
def another_site(proposed: Proposed, stated: Statements) -> Stopped:
    findings, mentions = stated.findings, stated.mentions
    other_origin = _origins(stated) & ~findings.allows("site")
    named = (stated.tumors | (stated.types & stated.diagnosis)) & findings.filled("sites")
    cannot_arise_here = named & ~findings.lists("sites", "site")
    ruled_out = findings.of_origin & findings.denied & findings.names("site") & stated.notes
    contradicted = mentions.any(other_origin)
    contradicted |= mentions.any(cannot_arise_here)
    contradicted |= mentions.any(ruled_out)
    contradicted |= _in_another_of_its_organs(stated)
    organs = mentions.first_choice(
        stated.beside_a_primary & findings.of_specimen & findings.of_kind(Kind.SITE),
        stated.beside_a_primary & stated.specimen_organs,
        stated.beside_a_primary & findings.of_kind(Kind.SITE) & ~mentions.extent,
    )
    ambiguous = findings.of_kind(Kind.PROCEDURE, Kind.SUBSITE)  # The stomach has a body, and so has the pancreas.
    agreeing = organs | (stated.beside_a_primary & stated.places & ~ambiguous & ~mentions.extent)
    elsewhere = mentions.any(organs) & ~mentions.any(agreeing & findings.allows("site")) & ~_origin_is_proposed(stated)
    # "Uterus" alone is a site of its own, which a report that names the corpus contradicts.
    corpus = stated.beside_a_primary & findings.whose(findings.terms.listing("codes", CORPUS)) & ~findings.names("site")
    contradicted |= mentions.any(corpus) & proposed.among("site", {UTERUS})
    return dict.fromkeys(_FOLLOW_THE_SITE, contradicted | elsewhere)


@reader_check("the report does not name this site", needs=("site",))
def site_not_named(proposed: Proposed, stated: Statements) -> Stopped:
    everything = stated.everything
    places = everything.of_kind(*PLACES) & everything.filled("codes") & ~everything.denied
    in_the_past = everything.mentions.status == Status.RECALLED
    # The history gives the site only of a report that names no organ itself.
    own = places & ~in_the_past & ~everything.mentions.in_sections(Section.HISTORY)
    names_an_organ = everything.mentions.in_report_with(own & everything.of_kind(Kind.SITE, Kind.SPREAD))
    named = everything.mentions.any((own | (places & ~in_the_past & ~names_an_organ)) & everything.names("site"))
    named |= stated.mentions.any(stated.may_arise_only_near_here)
    named |= _origin_is_proposed(stated) | proposed.among("site", {UNKNOWN_PRIMARY})
    return dict.fromkeys(("site", "subsite", "laterality"), ~named)


@reader_check("the tumour may have spread from a cancer in the patient's history", needs=("site",))
def earlier_cancer(proposed: Proposed, stated: Statements) -> Stopped:
    everything, mentions = stated.everything, stated.everything.mentions
    earlier = mentions.in_sections(Section.HISTORY) | (mentions.status == Status.RECALLED)
    elsewhere = everything.of_origin & everything.of_kind(Kind.SITE) & ~everything.allows("site")
    of_a_tumor = mentions.of_tumor_with(everything.of_kind(Kind.TUMOR))
    elsewhere |= of_a_tumor & everything.whose(everything.terms.has_one_site) & ~everything.lists("sites", "site")
    known = mentions.any(earlier & elsewhere & ~everything.denied)
    shown = _origin_is_proposed(stated) | stated.mentions.any(stated.may_arise_only_near_here)
    doubtful = known & proposed.among("site", TAKES_METASTASES) & ~shown
    return dict.fromkeys(("site", "subsite", "laterality"), doubtful)


def _distant_organs(among: Comparison) -> np.ndarray:
    organs = among.of_kind(Kind.SITE, Kind.PROCEDURE) & among.filled("codes") & ~among.denied
    return organs & ~among.allows("site") & ~among.lists(NEIGHBOURS, "site")


@reader_check("the tumour may have spread from another organ that the report names", needs=("site",))
def another_organ(proposed: Proposed, stated: Statements) -> Stopped:
    """Spread can be worded in too many ways to list. Where it is common, a distant organ is enough."""
    findings, mentions, everything = stated.findings, stated.mentions, stated.everything
    distant = _distant_organs(findings)
    tied_to_sites = findings.of_kind(Kind.TUMOR) & findings.filled("sites")
    tied_to_sites |= findings.of_kind(Kind.TYPE) & findings.whose(findings.terms.has_one_site)
    with_the_tumor = mentions.in_clause_with(stated.tumors) & ~mentions.extent
    distant |= tied_to_sites & ~findings.denied & ~findings.lists("sites", "site")
    named = mentions.any(distant & (stated.notes | (with_the_tumor & ~findings.of_specimen)))
    # A note without a heading or a blank line seems part of the section before it, which may be the gross description.
    of_spread = everything.mentions.in_clause_with(everything.of_kind(Kind.METASTASIS, Kind.ORIGIN, Kind.LIKENESS))
    anywhere = _distant_organs(everything) & ~everything.mentions.in_sections(Section.HISTORY, Section.FROZEN)
    named |= everything.mentions.any(anywhere & of_spread & ~everything.of_specimen)
    doubtful = named & proposed.among("site", TAKES_METASTASES)
    # At any site, an addendum may place the tumour elsewhere.
    of_a_tumor = mentions.in_clause_with(findings.of_kind(Kind.METASTASIS, Kind.ORIGIN) & findings.affirmed)
    doubtful |= mentions.any(distant & findings.affirmed & stated.later & of_a_tumor)
    # So may a comment, where the diagnosis has no metastasis for it to be about.
    of_a_metastasis = mentions.in_clause_with(findings.of_kind(Kind.METASTASIS) & findings.affirmed)
    doubtful |= mentions.any(distant & findings.affirmed & stated.notes & of_a_metastasis) & ~mentions.any(
        stated.metastatic
    )
    return dict.fromkeys(("site", "subsite", "laterality"), doubtful)


def _subsites(among: Comparison) -> np.ndarray:
    return among.of_kind(*PLACES) & among.whose(among.terms.names_subsite) & among.names("site") & ~among.denied


def _needs_no_name(proposed: Proposed) -> np.ndarray:
    return proposed.where("subsite", lambda code: code.endswith("9") or code in ONLY_SUBSITES)


@reader_check("the report names no subsite", needs=("site", "subsite"))
def subsite_not_named(proposed: Proposed, stated: Statements) -> Stopped:
    return {"subsite": ~stated.everything.mentions.any(_subsites(stated.everything)) & ~_needs_no_name(proposed)}


@reader_check("the report names another subsite, or not this one", needs=("site", "subsite"))
def another_subsite(proposed: Proposed, stated: Statements) -> Stopped:
    findings, mentions, everything = stated.findings, stated.mentions, stated.everything
    named = _subsites(findings) & (mentions.status != Status.RECALLED)
    of_tumor = named & ((stated.beside_a_primary & ~mentions.extent) | (findings.of_origin & stated.remarks))
    in_diagnosis = mentions.any(of_tumor)
    agrees = mentions.any(of_tumor & findings.names("subsite")) & ~mentions.any(of_tumor & ~findings.allows("subsite"))
    # Where the diagnosis gives none, a registrar takes it from the rest of the report.
    anywhere = _subsites(everything)
    this_one = everything.mentions.any(anywhere & stated.outside_other_specimens & everything.names("subsite"))
    another = everything.mentions.any(anywhere & ~stated.clear_specimens & ~everything.allows("subsite"))
    fits = np.where(in_diagnosis, agrees, (this_one | _needs_no_name(proposed)) & ~another)
    return {"subsite": ~fits}
