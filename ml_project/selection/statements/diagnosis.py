"""Which of a report's mentions are its diagnosis, and what they say of its tumours."""

from functools import cached_property

import numpy as np

from ml_project.kernels.language.layout import Section, Status
from ml_project.selection.statements.comparison import Comparison
from ml_project.tasks.terms import PLACES, Kind

_UNSPECIFIED_CANCER = "8000"
_LINEAGES = ("8070", "8041")
"""Squamous and small cell carcinoma."""
LATER = (Section.ADDENDUM, Section.AMENDMENT)
_PATHOLOGISTS = (Section.UNHEADED, Section.DIAGNOSIS, Section.COMMENT, Section.MICROSCOPIC, *LATER)
NOT_FINDINGS = tuple(section for section in Section if section not in _PATHOLOGISTS)


class Statements:
    """`everything` has all the mentions. `findings` leaves out the history, the gross description and frozen sections,
    and the masks here are of those."""

    def __init__(self, comparison: Comparison) -> None:
        self.everything = comparison.only(comparison.holds_at_the_proposed_site())
        mentions = self.everything.mentions
        self.findings = self.everything.only(mentions.in_sections(*_PATHOLOGISTS) | mentions.afterword)
        self.mentions = self.findings.mentions

    def _tumors_of_behavior(self, *behaviors: str) -> np.ndarray:
        return self.findings.whose(np.isin(self.findings.terms.behavior, behaviors))

    @cached_property
    def unspecified(self) -> np.ndarray:
        """Words for cancer that name no kind of it."""
        return self.findings.states(Kind.TUMOR, _UNSPECIFIED_CANCER)

    @cached_property
    def outside_other_specimens(self) -> np.ndarray:
        """A mask of `everything`: what is said of the present, but for the headings of the diagnosis's specimens."""
        mentions = self.everything.mentions
        heading = self.everything.of_specimen & mentions.in_sections(Section.DIAGNOSIS, Section.UNHEADED)
        heading &= mentions.in_reports(self.mentions.any(self.findings.of_specimen & self.beside_a_primary))
        return ~heading & ~self.clear_specimens & ~self.everything.denied & (mentions.status != Status.RECALLED)

    @cached_property
    def clear_specimens(self) -> np.ndarray:
        """A mask of `everything`: the headings of specimens that are said to be benign or free of tumour."""
        everything = self.everything
        mentions = self.everything.mentions
        tumor = everything.of_kind(Kind.TUMOR)
        clear = everything.of_kind(Kind.BENIGN) & everything.affirmed
        clear |= (tumor | everything.of_kind(Kind.GROWTH)) & everything.denied
        return (
            everything.of_specimen & mentions.in_part_with(clear) & ~mentions.in_part_with(tumor & everything.affirmed)
        )

    @cached_property
    def last_clause(self) -> np.ndarray:
        """A mask of `everything`. Where line breaks are lost, a closing note seems part of the section before it."""
        mentions = self.everything.mentions
        return mentions.in_clause_with(mentions.last)

    @cached_property
    def later(self) -> np.ndarray:
        return self.mentions.in_sections(*LATER)

    @cached_property
    def diagnosis(self) -> np.ndarray:
        """The first section that concludes anything, of the diagnosis, text without a heading, the comment and the
        microscopic description; and with it any addendum."""
        findings = self.findings
        mentions = self.mentions
        concludes = findings.of_kind(Kind.TUMOR, Kind.BENIGN) & (mentions.status != Status.RECALLED)
        concludes &= findings.affirmed | ~mentions.in_clause_with(findings.of_kind(Kind.SPREAD))  # A clear margin
        headed = mentions.in_sections(Section.DIAGNOSIS)
        # Outside the diagnosis, the bare word "cancer" may be the surgeon's.
        concludes &= headed | ~self.unspecified | mentions.in_part_with(findings.of_specimen)
        # Text before a diagnosis that names its specimen is a preamble, whatever it says.
        preamble = mentions.in_report_with(headed & findings.of_specimen & findings.of_kind(Kind.PROCEDURE))
        unheaded = mentions.in_sections(Section.UNHEADED) & ~preamble
        remarks = mentions.in_sections(Section.COMMENT, Section.MICROSCOPIC)
        chosen = mentions.first_choice(*(concludes & section for section in (headed, unheaded, remarks)))
        diagnosis = headed | self.later
        for section in (unheaded, remarks):
            diagnosis = diagnosis | (section & mentions.in_report_with(chosen & section))
        # A diagnosis that says only "cancer" leaves its kind to the rest of the report.
        vague = mentions.any(headed & self.unspecified & findings.affirmed)
        vague &= ~mentions.any(headed & concludes & ~self.unspecified)
        return diagnosis | (mentions.in_sections(Section.MICROSCOPIC) & mentions.in_reports(vague))

    @cached_property
    def remarks(self) -> np.ndarray:
        """The diagnosis and the comment on it."""
        return self.diagnosis | self.mentions.in_sections(Section.COMMENT)

    @cached_property
    def afterword(self) -> np.ndarray:
        """A last paragraph that is a note on the case, and not the findings of one more specimen."""
        mentions = self.mentions
        specimen = self.findings.of_specimen & self.findings.of_kind(Kind.PROCEDURE, Kind.SPREAD)
        return mentions.afterword & ~mentions.in_part_with(mentions.afterword & specimen)

    @cached_property
    def notes(self) -> np.ndarray:
        """Comments, addenda and a last paragraph."""
        return self.later | self.mentions.afterword | self.mentions.in_sections(Section.COMMENT)

    @cached_property
    def tumors(self) -> np.ndarray:
        """Those that the diagnosis affirms; benign and borderline ones only where it has no cancer."""
        affirmed = self.diagnosis & self.findings.affirmed & self.findings.of_kind(Kind.TUMOR)
        return self.mentions.first_choice(affirmed & self._tumors_of_behavior("2", "3"), affirmed)

    @cached_property
    def invasion(self) -> np.ndarray:
        """Words that state invasion, a metastasis among them."""
        findings = self.findings
        return findings.affirmed & (findings.states(Kind.BEHAVIOR, "3") | findings.of_kind(Kind.METASTASIS))

    @cached_property
    def in_situ(self) -> np.ndarray:
        """The names of tumours that are in situ, and the words that describe them."""
        findings = self.findings
        mentions = self.mentions
        said = mentions.of_tumor_with(findings.states(Kind.BEHAVIOR, "2") & ~findings.denied)
        by_name = mentions.of_tumor_with(self._tumors_of_behavior("2"))
        invasive = mentions.of_tumor_with(self.invasion)
        return (said | by_name) & ~invasive

    @cached_property
    def not_malignant(self) -> np.ndarray:
        """The names of benign and borderline tumours."""
        findings = self.findings
        borderline = self.mentions.of_tumor_with(findings.states(Kind.BEHAVIOR, "1") & findings.affirmed)
        return findings.of_kind(Kind.TUMOR) & (self._tumors_of_behavior("0", "1") | borderline)

    @cached_property
    def component(self) -> np.ndarray:
        """What is said of an in situ tumour beside an invasive one, which is the one that is coded."""
        return self.in_situ & self.mentions.in_report_with(self.tumors & ~self.in_situ)

    @cached_property
    def types(self) -> np.ndarray:
        """The words that narrow a tumour's name."""
        findings = self.findings
        mentions = self.mentions
        of_a_tumor = mentions.of_tumor_with(findings.affirmed & findings.of_kind(Kind.TUMOR))
        labelled = mentions.in_clause_with(findings.of_kind(Kind.LABEL))
        grading = ~findings.filled("codes")  # A system such as Gleason's, which tells the site.
        alone = (mentions.head == mentions.number) & ~mentions.in_clause_with(findings.of_kind(Kind.BENIGN))
        return findings.affirmed & findings.of_kind(Kind.TYPE) & (of_a_tumor | ((labelled | grading) & alone))

    @cached_property
    def other_lineage(self) -> np.ndarray:
        """The types that make a carcinoma squamous or small-celled, where the proposed histology is not."""
        findings = self.findings
        lineage = np.any([findings.states(Kind.TYPE, code) for code in _LINEAGES], axis=0)
        return self.types & lineage & ~findings.allows("histology")

    @cached_property
    def arises_here_by_name(self) -> np.ndarray:
        """Names, such as hepatocellular carcinoma, that give the proposed site."""
        findings = self.findings
        named = (self.tumors | (self.types & self.remarks)) & findings.whose(findings.terms.has_one_site)
        return named & findings.lists("sites", "site")

    @cached_property
    def may_arise_only_near_here(self) -> np.ndarray:
        """Names, such as glioblastoma, that give the proposed site or one other."""
        findings = self.findings
        named = (self.tumors | (self.types & self.diagnosis)) & findings.whose(findings.terms.has_few_sites)
        return named & findings.lists("sites", "site")

    @cached_property
    def places(self) -> np.ndarray:
        return self.findings.of_kind(*PLACES) & self.findings.filled("codes")

    @cached_property
    def specimen_organs(self) -> np.ndarray:
        """The organs in a specimen's heading. A procedure stands for its organ where none is named."""
        findings = self.findings
        named = findings.of_specimen & findings.of_kind(Kind.SITE)
        return named | (findings.of_specimen & self.places & findings.of_kind(Kind.PROCEDURE))

    @cached_property
    def destinations(self) -> np.ndarray:
        """Places that a tumour at the proposed site may have spread to, such as its lymph nodes."""
        findings = self.findings
        organ = findings.of_kind(Kind.SITE) & ~findings.of_origin
        return (organ | findings.of_kind(Kind.SPREAD)) & ~findings.allows("site")

    @cached_property
    def at_proposed_site(self) -> np.ndarray:
        """What is said of a specimen from the proposed site."""
        return self.mentions.in_part_with(self.findings.of_specimen & self.places & self.findings.allows("site"))

    @cached_property
    def called_metastatic(self) -> np.ndarray:
        """As in "metastatic carcinoma". But "carcinoma, metastatic to two nodes" is the primary."""
        findings = self.findings
        mentions = self.mentions
        word = findings.affirmed & findings.of_kind(Kind.METASTASIS)
        before_the_name = mentions.of_tumor_with(word & (mentions.head > mentions.number))
        onwards = mentions.in_clause_with(self.destinations & ~findings.of_specimen)
        return self.tumors & (before_the_name | (mentions.in_clause_with(word) & ~onwards))

    @cached_property
    def metastatic(self) -> np.ndarray:
        """Tumours that the diagnosis calls a metastasis, or that it finds only where cancer spreads to."""
        findings = self.findings
        mentions = self.mentions
        spread = mentions.in_part_with(findings.of_specimen & findings.of_kind(Kind.SPREAD) & self.places)
        in_an_organ = mentions.in_part_with(self.specimen_organs) | self.at_proposed_site
        named_here = findings.of_kind(Kind.SITE) & findings.names("site")
        in_an_organ |= mentions.in_clause_with(named_here & ~mentions.extent & ~findings.of_origin)
        # A checklist follows the last specimen, which is often a node, but it is of the primary.
        in_an_organ |= mentions.in_clause_with(findings.of_kind(Kind.LABEL) & mentions.before_colon)
        return self.called_metastatic | (self.tumors & spread & ~in_an_organ)

    @cached_property
    def primaries(self) -> np.ndarray:
        return self.tumors & ~self.metastatic

    @cached_property
    def beside_a_primary(self) -> np.ndarray:
        """What is in the heading of a primary tumour's specimen, or in the tumour's own clause."""
        findings = self.findings
        mentions = self.mentions
        in_heading = findings.of_specimen & mentions.in_part_with(self.primaries)
        return in_heading | (mentions.in_clause_with(self.primaries) & findings.affirmed)
