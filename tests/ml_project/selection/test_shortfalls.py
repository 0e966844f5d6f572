import re
from dataclasses import replace

import numpy as np

from ml_project.selection.shortfalls import shortfall
from ml_project.statistics.thresholds import Evidence, bounded_threshold

NO_REASONS = np.array([], object)


def evidence(reports, one_wrong_in):
    return Evidence.unchecked(np.full(reports, 0.9), np.arange(reports) % one_wrong_in > 0)


def test_the_number_of_reports_that_it_asks_for_is_enough():
    few = evidence(300, 50)
    assert bounded_threshold(few, 0.97, 0.1) is None
    said = shortfall(few, NO_REASONS, 0.97, 0.1)
    assert "98.0% accurate" in said
    more = int(re.search(r"about (\d+) more labelled reports", said)[1])
    assert bounded_threshold(evidence(300 + more + 50 - more % 50, 50), 0.97, 0.1) == 0.9
    assert bounded_threshold(evidence(300 + more // 2, 50), 0.97, 0.1) is None


def test_each_other_cause_is_named():
    many = evidence(1000, 100)
    stopped = replace(many, eligible=np.arange(1000) < 50)
    assert "'depends on the site'" in shortfall(stopped, np.array(["depends on the site", ""], object), 0.97, 0.1)
    assert "one lab" in shortfall(replace(many, lab=np.zeros(1000, int)), NO_REASONS, 0.97, 0.1)
    assert "a better model" in shortfall(evidence(1000, 10), NO_REASONS, 0.97, 0.1)
    assert "at least 99" in shortfall(evidence(0, 10), NO_REASONS, 0.97, 0.1)
