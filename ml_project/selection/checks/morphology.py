"""The second reader's checks of histology and behavior."""

import numpy as np

from ml_project.kernels.language.layout import Lead
from ml_project.selection.checks.check import Proposed, Stopped, reader_check
from ml_project.selection.statements.diagnosis import Statements
from ml_project.tasks.anatomy import OFTEN_IN_SITU, WITHOUT_IN_SITU
from ml_project.tasks.terms import Kind


def _names(stated: Statements) -> np.ndarray:
    """The words that name the tumour, in the diagnosis and the comment on it."""
    findings = stated.findings
    in_comment = stated.remarks & ~stated.diagnosis & findings.affirmed & findings.of_kind(Kind.TUMOR)
    incidental = stated.mentions.of_tumor_with(stated.not_malignant & ~stated.tumors)
    return (stated.tumors | in_comment | (stated.types & stated.remarks)) & ~stated.component & ~incidental


@reader_check("the diagnosis names another histology, or a more specific one", needs=("histology",))
def another_histology(proposed: Proposed, stated: Statements) -> Stopped:
    return {"histology": stated.mentions.any(_names(stated) & ~stated.findings.allows("histology"))}


@reader_check("the diagnosis does not name this histology", needs=("histology",))
def histology_not_named(proposed: Proposed, stated: Statements) -> Stopped:
    return {"histology": ~stated.mentions.any(_names(stated) & stated.findings.names("histology"))}


def _at(proposed: Proposed, sites: frozenset[str]) -> np.ndarray:
    return proposed.among("site", sites) if "site" in proposed.codes else np.zeros_like(proposed.unpaired)


def _no_invasion(proposed: Proposed, stated: Statements) -> np.ndarray:
    """Denials of invasion, but for those of a margin or a node, and at sites where they mean nothing."""
    findings = stated.findings
    mentions = stated.mentions
    denied = stated.remarks & findings.states(Kind.BEHAVIOR, "3") & findings.denied
    next_to_the_tumor = mentions.head == mentions.number - 1
    denied &= next_to_the_tumor | ~mentions.in_clause_with(findings.of_kind(Kind.SPREAD) & ~findings.of_specimen)
    return denied & ~mentions.in_reports(_at(proposed, WITHOUT_IN_SITU))


def _malignant(proposed: Proposed, stated: Statements) -> np.ndarray:
    findings = stated.findings
    mentions = stated.mentions
    cancers = stated.tumors & ~stated.in_situ & ~stated.not_malignant
    invasion = stated.invasion & stated.remarks
    against = stated.tumors & stated.in_situ
    against |= stated.remarks & findings.states(Kind.BEHAVIOR, "2") & findings.affirmed
    against |= _no_invasion(proposed, stated)
    hinted = findings.of_kind(Kind.SUPERFICIAL) | (findings.of_kind(Kind.BEHAVIOR) & findings.doubted)
    hinted &= mentions.in_clause_with(stated.tumors)
    # "Adenocarcinoma, with adjacent carcinoma in situ" needs no word of invasion. Without words between them, as in
    # "carcinoma (SCC) in situ", the two names are of one tumour.
    component = stated.tumors & stated.in_situ & mentions.of_tumor_with(mentions.lead == Lead.WORDS)
    with_component = mentions.first(stated.tumors) & cancers & ~stated.unspecified & mentions.in_clause_with(component)
    shown = mentions.any(invasion) | (mentions.any(with_component) & ~_at(proposed, OFTEN_IN_SITU))
    shown |= _at(proposed, WITHOUT_IN_SITU)
    # An addendum that finds no invasion outweighs what was said before it.
    later_against = mentions.any(against & stated.later & ~mentions.in_clause_with(findings.of_kind(Kind.SPREAD)))
    taken_back = later_against & ~mentions.any(stated.later & (invasion | cancers))
    presumed = ~mentions.any(against | hinted) & ~_at(proposed, OFTEN_IN_SITU)
    return mentions.any(cancers) & (shown | presumed) & ~taken_back


@reader_check("the diagnosis does not support this behavior (in situ or invasive)", needs=("behavior",))
def another_behavior(proposed: Proposed, stated: Statements) -> Stopped:
    findings = stated.findings
    mentions = stated.mentions
    invasive = mentions.any(stated.invasion & stated.remarks)
    no_invasion = mentions.any(_no_invasion(proposed, stated))
    in_situ = mentions.any(stated.diagnosis & findings.affirmed & stated.in_situ) | no_invasion
    only_benign = ~mentions.any(stated.tumors & ~stated.not_malignant)
    benign = mentions.any(stated.tumors & findings.whose(findings.terms.behavior == "0"))
    borderline = mentions.any(stated.tumors & stated.not_malignant & ~findings.whose(findings.terms.behavior == "0"))
    fits = {
        "0": only_benign & benign & ~borderline,
        "1": only_benign & borderline,
        "2": in_situ & ~invasive & ~only_benign,
        "3": _malignant(proposed, stated),
    }
    return {"behavior": np.any([proposed.among("behavior", {code}) & ~fit for code, fit in fits.items()], axis=0)}
