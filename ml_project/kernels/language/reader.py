"""Reads a batch of texts, each once and on its own."""

import numpy as np

from ml_project.kernels import kernel
from ml_project.kernels.language.context import follow
from ml_project.kernels.language.hearing import hear
from ml_project.kernels.language.layout import EVENT, FINDING, MENTION, SUMMARY, Automaton, Verdict
from ml_project.kernels.language.sections import find_sections, narrow_afterword
from ml_project.kernels.language.specimens import find_heads, find_parts
from ml_project.kernels.language.verdict import cancer_verdict, has_diagnosis_line, is_pathology

_BYTES_A_MENTION = 32
"""A first guess at the room that is needed."""


@kernel
def _with_room(mentions: np.ndarray, used: int, events: np.ndarray, phrases: np.ndarray) -> np.ndarray:
    needed = used
    for event in events:
        needed += phrases[event.phrase].end - phrases[event.phrase].start
    if needed <= len(mentions):
        return mentions
    larger = np.empty(2 * needed, MENTION)
    for at in range(used):
        larger[at] = mentions[at]
    return larger


@kernel
def read(data: np.ndarray, bounds: np.ndarray, automaton: Automaton) -> tuple[np.ndarray, np.ndarray]:
    """A SUMMARY of each text, and all their MENTIONs in order. Text i is `data[bounds[i] : bounds[i + 1]]`."""
    summaries = np.empty(len(bounds) - 1, SUMMARY)
    room = 1
    for text in range(len(summaries)):
        room = max(room, bounds[text + 1] - bounds[text] + 1)
    all_events = np.empty(room, EVENT)
    findings = np.empty(room, FINDING)
    sections = np.empty(room, np.uint8)
    headings = np.empty(room, np.bool_)
    mentions = np.empty((bounds[-1] - bounds[0]) // _BYTES_A_MENTION, MENTION)
    used = 0
    for text in range(len(summaries)):
        heard, words, foreign = hear(data[bounds[text] : bounds[text + 1]], automaton, all_events)
        events = all_events[:heard]
        mentions = _with_room(mentions, used, events, automaton.phrases)
        find_sections(events, automaton.cues, sections, headings)
        mentioned, found, growth, benign = follow(events, sections, headings, automaton, mentions[used:], findings)
        own = mentions[used : used + mentioned]
        find_parts(own, automaton.traits)
        find_heads(own, automaton.traits)
        narrow_afterword(own, automaton.traits)
        summary = summaries[text]
        summary.words = words
        summary.foreign = foreign
        summary.mentions = mentioned
        summary.verdict = Verdict.NOT_PATHOLOGY.value
        if is_pathology(events, sections, automaton.cues, has_diagnosis_line(own, automaton.traits)):
            summary.verdict = cancer_verdict(findings[:found], growth, benign)
        used += mentioned
    return summaries, mentions[:used]
