"""The second reader's checks that there is a diagnosis and that it still stands. They stop every field."""

import numpy as np

from ml_project.kernels.language.layout import Section
from ml_project.selection.checks.check import Proposed, Stopped, reader_check
from ml_project.selection.statements.diagnosis import NOT_FINDINGS, Statements
from ml_project.tasks.terms import Kind

_OF_A_CODE = (Kind.TUMOR, Kind.BENIGN, Kind.SITE, Kind.SUBSITE, Kind.SIDE, Kind.GRADE, Kind.BEHAVIOR)


@reader_check("the final diagnosis states no tumour")
def no_tumor(proposed: Proposed, stated: Statements) -> Stopped:
    """A cancer in the history, the gross description or a frozen section is not a diagnosis."""
    findings = stated.findings
    mentions = stated.mentions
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
    findings = stated.findings
    mentions = stated.mentions
    everything = stated.everything
    # "Corrected to give the number of nodes" leaves the codes alone.
    aside = mentions.in_clause_with(findings.of_kind(Kind.ANCILLARY, Kind.SPREAD))
    aside &= ~mentions.in_clause_with(findings.of_kind(*_OF_A_CODE))
    changed = findings.of_kind(Kind.RETRACTION) | (findings.of_kind(Kind.CHANGE) & ~findings.denied & ~aside)
    # It may be said under a heading that was not recognised, and so seem part of the section before.
    elsewhere = everything.mentions.in_sections(Section.GROSS, Section.SPECIMEN, Section.FROZEN)
    elsewhere &= everything.affirmed
    elsewhere |= stated.last_clause & ~everything.denied & everything.mentions.in_sections(*NOT_FINDINGS)
    elsewhere &= everything.of_kind(Kind.CHANGE, Kind.RETRACTION)
    return mentions.any(changed) | everything.mentions.any(elsewhere)


def _of_the_tumor_later(stated: Statements) -> np.ndarray:
    """What an addendum says, but for a margin or a node, and for a diagnosis that it gives again in full."""
    findings = stated.findings
    mentions = stated.mentions
    elsewhere = mentions.in_clause_with(stated.destinations | findings.of_kind(Kind.METASTASIS))
    elsewhere |= mentions.in_part_with(stated.destinations & findings.of_specimen) & ~stated.at_proposed_site
    in_full = stated.later & stated.primaries & stated.at_proposed_site & ~stated.unspecified
    return stated.later & ~elsewhere & ~mentions.in_report_with(in_full)


def _like_the_proposed(proposed: Proposed, stated: Statements) -> np.ndarray:
    tumors = stated.findings.of_kind(Kind.TUMOR)
    return tumors & stated.findings.allows("histology") if "histology" in proposed.codes else tumors


def unrelated_tumors(proposed: Proposed, stated: Statements) -> np.ndarray:
    """Tumours of another family. A related one, such as another glioma, is for the check of histology alone."""
    findings = stated.findings
    related = findings.whose(findings.terms.has_few_sites) & findings.lists("sites", "site")
    related |= _like_the_proposed(proposed, stated) | stated.in_situ
    return findings.of_kind(Kind.TUMOR) & findings.affirmed & ~related


def _denials(proposed: Proposed, stated: Statements) -> np.ndarray:
    """Of an invasive tumour like the proposed one, or of any tumour. "The tumour is negative for HER2" is none."""
    findings = stated.findings
    mentions = stated.mentions
    of_a_study = mentions.in_clause_with(findings.of_kind(Kind.ANCILLARY))
    # "Carcinoma in situ: not identified" takes nothing from an invasive cancer.
    only_in_situ = mentions.of_tumor_with(findings.states(Kind.BEHAVIOR, "2"))
    only_in_situ &= ~mentions.in_clause_with(findings.states(Kind.BEHAVIOR, "3"))
    only_in_situ &= mentions.in_report_with(stated.tumors & mentions.of_tumor_with(stated.invasion))
    like = _like_the_proposed(proposed, stated) & ~stated.in_situ & ~only_in_situ
    return findings.denied & (like | (findings.of_kind(Kind.GROWTH) & ~of_a_study))


def _taken_back(proposed: Proposed, stated: Statements) -> np.ndarray:
    findings = stated.findings
    mentions = stated.mentions
    benign = findings.of_kind(Kind.BENIGN) & findings.affirmed
    later = _of_the_tumor_later(stated)
    amendment = (
        later & mentions.in_sections(Section.AMENDMENT) & ~mentions.in_clause_with(findings.of_kind(Kind.ANCILLARY))
    )
    corrected = amendment & findings.of_kind(*_OF_A_CODE) & ~findings.of_kind(Kind.TUMOR, Kind.SITE)
    unrelated = unrelated_tumors(proposed, stated)
    another_tumor = mentions.any(stated.later & stated.tumors & unrelated)
    another_tumor &= ~mentions.any(~stated.later & stated.tumors & unrelated)
    taken_back = mentions.any(later & _denials(proposed, stated))
    taken_back |= mentions.any(later & benign)
    return taken_back | mentions.any(corrected) | another_tumor


@reader_check("an addendum or amendment changes the diagnosis")
def amended(proposed: Proposed, stated: Statements) -> Stopped:
    """One that names another site, side or grade is also stopped by that field's own check."""
    return proposed.all_tasks(_said_to_be_changed(stated) | _taken_back(proposed, stated))


@reader_check("an addendum or amendment could not be understood")
def addendum_not_understood(proposed: Proposed, stated: Statements) -> Stopped:
    """A second look is harmless only if it is seen to add a study, a node or a margin, or to name the tumour again."""
    findings = stated.findings
    mentions = stated.mentions
    added = stated.later | mentions.afterword
    after_the_diagnosis = added & mentions.from_the_first(stated.tumors)
    second_look = mentions.in_sections(Section.AMENDMENT) | (after_the_diagnosis & findings.of_kind(Kind.SECOND_LOOK))
    named_again = findings.affirmed & findings.names("histology") & findings.of_kind(Kind.TUMOR, Kind.TYPE)
    understood = added & (findings.of_kind(Kind.ANCILLARY, Kind.SPREAD) | named_again)
    return proposed.all_tasks(mentions.any(second_look) & ~mentions.any(understood))


@reader_check("a closing note may change the diagnosis")
def closing_note(proposed: Proposed, stated: Statements) -> Stopped:
    """Such a note need not call itself an addendum. It denies the cancer, finds something benign, or names another."""
    findings = stated.findings
    mentions = stated.mentions
    note = stated.afterword & ~mentions.in_clause_with(stated.destinations | mentions.extent)
    like = _like_the_proposed(proposed, stated)
    denied = _denials(proposed, stated) & ~stated.in_situ
    repeated = mentions.any(mentions.afterword & findings.affirmed & like & ~stated.unspecified)
    benign = mentions.any(note & findings.of_kind(Kind.BENIGN) & findings.affirmed)
    unrelated = unrelated_tumors(proposed, stated)
    earlier = mentions.any(~mentions.afterword & unrelated)
    another = mentions.any(mentions.afterword & unrelated) & ~earlier
    return proposed.all_tasks(mentions.any(note & denied) | (benign & ~repeated) | another)
