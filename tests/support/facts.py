"""Facts of texts that no check objects to, for tests of what happens after the text is read."""

import numpy as np

from ml_project.kernels.language.layout import SUMMARY
from ml_project.selection.text_facts import TextFacts


def facts_of(reports, words=100):
    return TextFacts(np.full(reports, words), np.zeros(reports, int), np.zeros(reports, SUMMARY), mentions=None)
