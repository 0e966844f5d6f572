"""Ties one report's mentions together: which specimen each is said of, and which tumour each describes."""

import numpy as np

from ml_project.kernels import inline, kernel
from ml_project.kernels.language.layout import Lead, Role, Status


@inline
def _heading_end(mentions: np.ndarray, traits: np.ndarray, start: int) -> int:
    """The end of the run of places and sides that starts here."""
    end = start
    while end < len(mentions) and (end == start or not mentions[end].new_field):
        mention = mentions[end]
        if not (traits[mention.term].place or traits[mention.term].side):
            break
        if mention.status == Status.RECALLED or mention.extent:
            break
        end += 1
    return end


@inline
def _named(heading: np.ndarray, traits: np.ndarray) -> tuple[bool, bool, bool, bool]:
    """Whether a heading names an organ, a place of spread, a part of an organ, and a procedure."""
    organ = spread = subsite = procedure = False
    for mention in heading:
        named = traits[mention.term]
        organ |= named.organ
        spread |= named.spread
        subsite |= named.subsite
        procedure |= named.procedure
    return organ, spread, subsite, procedure


@inline
def _only_procedures(heading: np.ndarray, traits: np.ndarray) -> bool:
    other = False
    for mention in heading:
        other |= traits[mention.term].site or traits[mention.term].spread
    return not other


@kernel
def find_parts(mentions: np.ndarray, traits: np.ndarray) -> None:
    """A specimen's heading, such as "B. Left breast, biopsy", holds until the next.

    A line within it, such as "Nipple: involved", holds for its own clause.
    """
    specimen = part = end = 0
    headed = False
    for mention in mentions:
        mention.role = Role.NONE.value
    for at in range(len(mentions)):
        mention = mentions[at]
        if at and mention.section != mentions[at - 1].section:
            specimen = at
            headed = False
        if mention.clause == 0:
            part = specimen
        after_origin = mention.clause < 0 and traits[mentions[at - 1].term].origin
        if at >= end and not after_origin:
            end = _heading_end(mentions, traits, at)
            heading = mentions[at:end]
            organ, spread, subsite, procedure = _named(heading, traits)
            place = organ or spread or (subsite and procedure)
            last = end == len(mentions)
            # The run begins a field or a line, or it is all that stands between other words and a colon.
            opens = mention.new_field or mention.new_line
            colon = end > at and mentions[end - 1].before_colon and (opens or last or mentions[end].new_field)
            alone = last or mentions[end].clause == 0
            procedure_next = not last and traits[mentions[end].term].procedure
            title = mention.new_field and alone and (mention.labelled or procedure_next or not headed)
            if colon or (place and ((opens and procedure) or title)):
                # A heading may go on after a semicolon or a colon, as in "Bladder; cystectomy:" and "Breast: left:".
                goes_on = at > 0 and mentions[at - 1].role == Role.SPECIMEN and _only_procedures(heading, traits)
                goes_on = goes_on and mention.section == mentions[at - 1].section
                # But a line that begins "Left:" is not about the node at the end of the line before.
                goes_on = goes_on and not (mention.new_line and not procedure and traits[mentions[at - 1].term].spread)
                part = at - 1 + mentions[at - 1].part if goes_on else at
                if (procedure and (place or goes_on)) or (place and mention.labelled) or (organ and not headed):
                    specimen = part
                    headed = True
                for named in heading:
                    named.role = Role.SPECIMEN.value
                    named.status = Status.AFFIRMED.value  # A denial on the line before does not reach it.
        mention.part = part - at


@inline
def _mark_origins_after(mentions: np.ndarray, traits: np.ndarray, anchor: int, metastatic: bool) -> None:
    """As in "carcinoma of the left breast", "metastasis from a colonic …" and "Tumor site: lung, upper lobe"."""
    labelled = traits[mentions[anchor].term].origin
    for at in range(anchor + 1, len(mentions)):
        mention = mentions[at]
        if not (traits[mention.term].place or traits[mention.term].side) or traits[mention.term].procedure:
            return
        if at == anchor + 1 and not labelled:
            linked = (mention.lead == Lead.OF and traits[mentions[anchor].term].tumor) or (
                mention.lead == Lead.FROM and metastatic
            )
        else:
            linked = mention.lead != Lead.WORDS and (labelled or mention.lead != Lead.COMMA)
        if not linked:
            return
        mention.role = Role.ORIGIN.value


@inline
def _mark_origins_before(mentions: np.ndarray, traits: np.ndarray, anchor: int) -> None:
    """As in "left breast invasive carcinoma" and "lung or breast primary"."""
    alternatives = False
    for at in range(anchor - 1, -1, -1):
        lead = mentions[at + 1].lead
        alternatives |= lead == Lead.OR
        if not (lead == Lead.NOTHING or (alternatives and lead in (Lead.OR.value, Lead.COMMA.value))):
            return
        mention = mentions[at]
        named = traits[mention.term]
        spread = named.spread and not traits[mentions[anchor].term].origin
        if named.procedure or spread or named.metastasis or mention.role == Role.SPECIMEN:
            return
        if named.place or named.side:
            mention.role = Role.ORIGIN.value
        elif not named.describes:
            return


@inline
def _soften(mentions: np.ndarray, traits: np.ndarray, softener: int) -> None:
    for at in range(softener - 1, -1, -1):
        if not traits[mentions[at].term].type or mentions[at + 1].lead not in (Lead.NOTHING.value, Lead.OR.value):
            return
        mentions[at].status = Status.RECALLED.value


@kernel
def find_heads(mentions: np.ndarray, traits: np.ndarray) -> None:
    """A word describes the tumour whose name it runs up to, or else the last one in its clause."""
    tumor = 0
    after_tumor = metastatic = False
    for at in range(len(mentions)):
        mention = mentions[at]
        named = traits[mention.term]
        if mention.clause == 0:
            after_tumor = metastatic = False
        metastatic |= named.metastasis
        if named.tumor:
            for earlier in range(at - 1, at + mention.clause - 1, -1):
                word = traits[mentions[earlier].term]
                # An organ may stand between, as in "follicular thyroid carcinoma".
                if mentions[earlier + 1].lead != Lead.NOTHING or not (word.describes or word.site):
                    break
                # In "carcinoma in situ (DCIS)" the behavior stays with the name that it follows.
                follows_a_name = earlier > at + mention.clause and traits[mentions[earlier - 1].term].tumor
                if word.behavior and follows_a_name and mentions[earlier].lead != Lead.WORDS:
                    break
                if word.describes:
                    mentions[earlier].head = at - earlier
            tumor = at
            after_tumor = True
        mention.head = tumor - at if after_tumor else 0
        if metastatic and named.site and mention.lead == Lead.FROM:  # "Spread to the lung from the larynx"
            mention.role = Role.ORIGIN.value
        if named.softener:
            _soften(mentions, traits, at)
        if named.tumor or named.origin:
            _mark_origins_before(mentions, traits, at)
        if named.tumor or named.origin or named.metastasis:
            _mark_origins_after(mentions, traits, at, metastatic)
