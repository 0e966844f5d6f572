"""Which section of a report each event lies in."""

import numpy as np

from ml_project.kernels import inline, kernel
from ml_project.kernels.language.layout import COLON, SPACE, STOP, Record, Section, Status

_LONGEST_PREAMBLE = 50
"""The history and the list of specimens end after this many words, if no heading or blank line has ended them."""


@inline
def _is_heading(events: np.ndarray, at: int, words: int) -> bool:
    """A heading's words are also used in sentences, as in "as noted in the gross description"."""
    event = events[at]
    mark = event.mark
    if mark == SPACE and events[at + 1].word == event.word:
        mark = events[at + 1].mark
    if mark == COLON:
        return True
    opener = event.openers >> (words - 1) & 1
    if event.mark == STOP:  # A single word, such as "Specimen", must be all of its clause.
        return opener
    after_joining_word = event.joins >> words & 1
    capital = event.capitals >> (words - 1) & 1
    return not after_joining_word and (capital or (opener and mark == STOP))


@inline
def _opened(cue: Record, section: int, before: int, diagnosed: bool, new_paragraph: bool) -> int:
    """The section that a heading opens. `before` is the section before this one."""
    later = section in (Section.ADDENDUM.value, Section.AMENDMENT.value)
    if cue.opens_checklist and section == Section.HISTORY and not new_paragraph:
        return section
    if cue.opens_diagnosis or cue.opens_checklist:
        # An addendum to an earlier diagnosis has headings of its own.
        return section if diagnosed and later else Section.DIAGNOSIS.value
    if cue.opens_specimen:  # A checklist has such a line too.
        concluding = Section.DIAGNOSIS <= section <= Section.AMENDMENT
        return section if concluding and not new_paragraph else Section.SPECIMEN.value
    if (cue.opens_comment or cue.opens_microscopic) and later and not new_paragraph:
        return section
    if cue.opens_result:
        if section in (Section.HISTORY.value, Section.SPECIMEN.value, Section.GROSS.value):
            return Section.UNHEADED.value
        return before if section == Section.COMMENT and before == Section.DIAGNOSIS else section
    return cue.section


@kernel
def find_sections(events: np.ndarray, cues: np.ndarray, sections: np.ndarray, headings: np.ndarray) -> None:
    """For each event, its section and whether it is a heading. The last event is the end of the text."""
    section = before = Section.UNHEADED.value
    opened_at = paragraph_at = line_at = heading_words = 0
    diagnosed = False
    for at in range(len(events)):
        event = events[at]
        cue = cues[event.cue]
        if event.breaks > 1:
            paragraph_at = event.word
        if section in (Section.HISTORY.value, Section.SPECIMEN.value):
            paragraph_ended = event.breaks > 1 and event.mark == STOP and event.word > opened_at
            if paragraph_ended or event.word - opened_at > _LONGEST_PREAMBLE:
                section = Section.UNHEADED.value
        diagnosed |= cue.finding and section <= Section.DIAGNOSIS
        headings[at] = cue.heads and _is_heading(events, at, cue.words)
        if section == Section.DIAGNOSIS and (cue.opens_frozen or cue.opens_specimen) and cue.words <= 2:
            # In "Left ovary, frozen section:" these words are part of a specimen's name.
            headings[at] &= event.openers >> (cue.words - 1) & 1
        if cue.opens_specimen and cue.words == 1:
            # So is the last word of "Left mastectomy specimen:".
            headings[at] &= (event.capitals | event.openers | event.joins >> 1) & 1
        # The end of "Gross description:" is not the heading "Description:".
        headings[at] &= not (event.word == opened_at and cue.words < heading_words)
        if headings[at]:
            heading_words = cue.words
            opened = _opened(cue, section, before, diagnosed, event.word - cue.words <= paragraph_at)
            opened_at = event.word
            if cue.opens_result and opened == Section.UNHEADED != section:
                # In "Kidney, left, biopsy:" the whole line has left the history, and not only its last word.
                sections[line_at:at] = opened
            if opened != section:
                before = section
                section = opened
        sections[at] = section
        if event.breaks or event.mark == STOP or headings[at]:
            line_at = at + 1


@kernel
def narrow_afterword(mentions: np.ndarray, traits: np.ndarray) -> None:
    """A note that is added to a finished report comes last, under a heading that may be unknown, or under none.

    Until now `afterword` says only that a mention's paragraph has no heading that rules this out.
    """
    start = len(mentions) - 1
    while start > 0 and not mentions[start].new_paragraph:
        start -= 1
    diagnosed = False
    for mention in mentions[: max(start, 0)]:
        concluding = mention.section <= Section.MICROSCOPIC and mention.status == Status.AFFIRMED
        diagnosed |= concluding and traits[mention.term].tumor
    for mention in mentions[: start if diagnosed else len(mentions)]:
        mention.afterword = False
