"""The second reader's checks of where the tumour arose."""

import numpy as np

from ml_project.kernels.language.layout import Section, Status
from ml_project.selection.checks.check import Proposed, Stopped, reader_check
from ml_project.selection.statements.diagnosis import Statements
from ml_project.tasks.anatomy import CORPUS, LYMPH_NODES, UNKNOWN_PRIMARY, UTERUS
from ml_project.tasks.terms import PLACES, Kind

# A wrong site makes each of these doubtful, since a network codes them by the site's habits.
FOLLOW_THE_SITE = ("site", "subsite", "laterality", "histology", "grade")


def origins(stated: Statements) -> np.ndarray:
    """Sites where the pathologist says that a tumour arose, or may have."""
    findings = stated.findings
    mentions = stated.mentions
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


def origin_is_proposed(stated: Statements) -> np.ndarray:
    findings = stated.findings
    named = origins(stated) & findings.names("site") & ~findings.doubted
    # In "breast carcinoma is unlikely" it is the tumour that is denied, and not the organ.
    unlikely = findings.of_kind(Kind.TUMOR, Kind.ORIGIN, Kind.METASTASIS) & (findings.denied | findings.doubted)
    named &= ~stated.mentions.in_clause_with(unlikely)
    return stated.mentions.any(named | stated.arises_here_by_name)


def _in_another_of_its_organs(stated: Statements) -> np.ndarray:
    """A specimen has several organs, and the sentence that names its tumour has only another of them."""
    findings = stated.findings
    mentions = stated.mentions
    organs = findings.of_kind(Kind.SITE) & findings.affirmed & ~mentions.extent
    own_words = ~findings.of_specimen & mentions.in_clause_with(stated.primaries)
    this_one = mentions.any(own_words & stated.places & findings.allows("site") & ~mentions.extent)
    other = organs & ~findings.allows("site")
    several = mentions.in_part_with(other & findings.of_specimen)
    return mentions.any(other & own_words & several) & ~this_one & ~origin_is_proposed(stated)


@reader_check("the diagnosis names another site", needs=("site",))
def another_site(proposed: Proposed, stated: Statements) -> Stopped:
    findings = stated.findings
    mentions = stated.mentions
    other_origin = origins(stated) & ~findings.allows("site")
    named = (stated.tumors | (stated.types & stated.diagnosis)) & findings.filled("sites")
    cannot_arise_here = named & ~findings.lists("sites", "site")
    # In the diagnosis, "no prostatic carcinoma" is said of one specimen, and "not of prostatic origin" of the tumour.
    not_the_origin = stated.diagnosis & mentions.in_clause_with(findings.of_kind(Kind.ORIGIN) & findings.denied)
    not_the_origin &= mentions.in_clause_with(stated.tumors)
    ruled_out = findings.of_origin & findings.denied & findings.names("site") & (stated.notes | not_the_origin)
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
    elsewhere = mentions.any(organs) & ~mentions.any(agreeing & findings.allows("site")) & ~origin_is_proposed(stated)
    # "Uterus" alone is a site of its own, which a report that names the corpus contradicts.
    corpus = stated.beside_a_primary & findings.whose(findings.terms.listing("codes", CORPUS)) & ~findings.names("site")
    contradicted |= mentions.any(corpus) & proposed.among("site", {UTERUS})
    return dict.fromkeys(FOLLOW_THE_SITE, contradicted | elsewhere)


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
    named |= origin_is_proposed(stated) | proposed.among("site", {UNKNOWN_PRIMARY})
    return dict.fromkeys(("site", "subsite", "laterality"), ~named)
