"""From events to mentions of terms and the screen's findings, each affirmed, doubted, recalled or denied."""

import numpy as np

from ml_project.kernels import kernel
from ml_project.kernels.language.layout import COLON, SPACE, STOP, Automaton, Lead, Record, Section, Status

# How many words each kind of cue reaches.
_AHEAD = 18
_BACK = 8
_CLOSE = 3
_ASIDE = 8
_LONGEST_AFTERWORD = 120
"""A last paragraph with more words is a page of the report, and not a note on it."""

STATED = 3
"""What a cancer weighs with the screen. One that is named in passing weighs 1."""


@kernel
def _status_of_last(cue: Record, distance: int) -> int:
    """What a cue makes of the terms before it, the last of which is `distance` words back."""
    if distance <= _CLOSE and (cue.retracts or cue.generalises):
        return Status.DENIED.value if cue.retracts else Status.RECALLED.value
    return cue.status_of_last if distance <= _BACK else Status.AFFIRMED.value


@kernel
def _status_of_term(traits: Record, status: int, distance: int) -> int:
    """What becomes of a term that starts `distance` words after a cue that gives this status."""
    if distance <= 0 or distance > _AHEAD:  # The cue is part of the term, or far back.
        return Status.AFFIRMED.value
    if (traits.side or traits.any_grade) and status != Status.RECALLED and distance >= _CLOSE:
        return Status.AFFIRMED.value  # "Without necrosis, grade 3" does not deny the grade.
    return status


@kernel
def _continues_as_denial(events: np.ndarray, at: int, cues: np.ndarray) -> bool:
    if at + 1 == len(events):
        return False
    following = events[at + 1]
    return following.word == events[at].word + 1 and cues[following.cue].denies_next and cues[following.cue].words > 1


@kernel
def _lead_after(cue: Record, lead: int) -> int:
    if cue.links_of and lead != Lead.FROM:
        return Lead.OF.value
    if cue.links_from:
        return Lead.FROM.value
    return Lead.OR.value if cue.links_or else lead


@kernel
def follow(
    events: np.ndarray,
    sections: np.ndarray,
    headings: np.ndarray,
    automaton: Automaton,
    mentions: np.ndarray,
    findings: np.ndarray,
) -> tuple[int, int, bool, bool]:
    """Fill `mentions` and `findings`.

    Gives their numbers, and whether the text outside the history names a growth, and something benign or absent.
    """
    mentioned = found = 0
    growth = benign = False
    # The last cue that bears on what follows it.
    status = Status.AFFIRMED.value
    status_at = 0
    cue_opened_clause = False
    # What a later cue may still take back: the mentions and findings from these on, up to the word `pending_at`.
    pending_mention = pending_finding = pending_at = 0
    clause = field = 0
    in_aside = extent = labelled = new_line = new_paragraph = joined = False
    aside_at = 0
    inherited = Section.UNHEADED.value  # The section that was open when this paragraph began.
    # What lies between the last term and the word `lead_end`.
    lead = Lead.WORDS.value
    lead_end = 0
    for at in range(len(events)):
        event = events[at]
        word = event.word
        cue = automaton.cues[event.cue]
        new_line |= event.breaks > 0
        if event.breaks > 1:
            new_paragraph = events[-1].word - word <= _LONGEST_AFTERWORD
            inherited = sections[at]
        if event.comma or event.breaks > 1 or event.mark != SPACE:
            in_aside = False
        if event.comma and lead == Lead.NOTHING:
            lead = Lead.COMMA.value
        if event.mark == SPACE and not (event.cue or event.phrase):
            labelled |= event.label
            continue

        taken_back = _status_of_last(cue, word - pending_at)
        # "The carcinoma is negative for HER2" denies what follows, and not the carcinoma.
        if taken_back and not _continues_as_denial(events, at, automaton.cues):
            for mention in mentions[pending_mention:mentioned]:
                traits = automaton.traits[mention.term]
                if not (traits.side or traits.any_grade or traits.place) or taken_back == Status.RECALLED:
                    mention.status = max(mention.status, taken_back)
            for finding in findings[pending_finding:found]:
                finding.affirmed = False
                benign = True
        if taken_back or event.mark == STOP or cue.changes_topic or headings[at] or word - pending_at > _BACK:
            pending_mention = mentioned
            pending_finding = found
        # What follows "Previous resection:" is in the past too.
        heads_the_past = status == Status.RECALLED and word - status_at <= _CLOSE and cue_opened_clause
        after_colon = event.mark == COLON and not joined and not heads_the_past
        if event.mark == STOP or after_colon or cue.affirms or cue.status_of_last or headings[at]:
            status = Status.AFFIRMED.value
        joined = cue.joins
        if cue.status_of_next and not headings[at]:
            status = cue.status_of_next
            status_at = word
            cue_opened_clause = (event.openers >> (cue.words - 1) & 1) > 0
        if cue.digresses or cue.presents or cue.affirms:
            in_aside = cue.digresses
            aside_at = word

        names_cancer = cue.finding
        phrase = automaton.phrases[event.phrase]
        first_word = word - phrase.words + 1
        for term in automaton.terms[phrase.start : phrase.end]:
            traits = automaton.traits[term]
            names_cancer |= traits.cancer
            mention = mentions[mentioned]
            mention.term = term
            mention.clause = clause - mentioned
            mention.section = sections[at]
            mention.status = _status_of_term(traits, status, first_word - status_at)
            mention.lead = lead if first_word <= lead_end + 1 else Lead.WORDS.value
            mention.extent = extent
            mention.new_field = mentioned == field
            mention.new_line = new_line
            mention.new_paragraph = new_paragraph
            mention.afterword = sections[at] <= Section.COMMENT or sections[at] == inherited
            mention.before_colon = False
            mention.labelled = labelled
            mentioned += 1
            lead = Lead.NOTHING.value
            lead_end = word
            new_line = new_paragraph = False
            if traits.deniable:
                pending_at = word
        if cue.links and (word > lead_end or cue.links_from) and word - cue.words <= lead_end:
            lead = _lead_after(cue, lead)
            lead_end = word
        extent |= cue.extends

        if sections[at] != Section.HISTORY:
            denied = status != Status.AFFIRMED and word - status_at <= _AHEAD
            benign |= cue.benign or (denied and (names_cancer or cue.growth))
            growth |= cue.growth and not denied
            if names_cancer and not denied:
                if found == pending_finding:  # Findings close together are one.
                    findings[found].weight = 0
                    findings[found].affirmed = True
                    found += 1
                weight = 1 if in_aside and word - aside_at <= _ASIDE else STATED
                findings[found - 1].weight = max(findings[found - 1].weight, weight)
                pending_at = word

        if event.mark == COLON:
            for mention in mentions[field:mentioned]:
                mention.before_colon = True
        if event.mark == COLON or event.mark == STOP or headings[at]:
            field = mentioned
            extent = extent and event.mark == COLON and cue.extends
        if event.mark == STOP or (headings[at] and not cue.opens_result):
            clause = mentioned
            lead = Lead.WORDS.value
            labelled = False
        elif event.mark == COLON and not event.phrase and lead == Lead.NOTHING:
            lead = Lead.COMMA.value
        labelled |= event.label
        if headings[at] and cue.opens_checklist and mentioned and automaton.traits[mentions[mentioned - 1].term].label:
            # "Histologic type" is a heading, and also the first term of the clause that gives the type.
            clause = mentioned - 1
            mentions[clause].clause = 0
            mentions[clause].section = sections[at]
            mentions[clause].before_colon = True
    return mentioned, found, growth, benign
