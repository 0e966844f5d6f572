from random import Random

import numpy as np
import pandas as pd
import pytest

from ml_project.data.near_duplicates import copies
from ml_project.text.tokeniser import as_arrow

FORM = " ".join(f"Item{number}: not identified in the sections that were examined." for number in range(40))


def found(texts):
    array = as_arrow(list(texts))
    return copies(lambda: (array[start : start + 1000] for start in range(0, len(array), 1000)), len(array))


def flagged(numbers):
    return np.bincount(numbers)[numbers] > 1


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Printed 03/01/2021 10:15", "Printed 11/30/2022 4:05 PM"),
        ("Printed on March 3, 2020", "Printed on 17-Nov-2021"),
        ("Run 2020-01-02T08:00:00, job 8841207", "Run 2020-06-30T17:45:10, job 9100455"),
    ],
)
def test_a_report_printed_on_another_day_is_a_copy(reports, first, second):
    numbers = found([*(f"{first}\n" + reports.text), *(f"{second}\n" + reports.text[:200])])
    assert (numbers[:200] == numbers[len(reports) :]).mean() > 0.99
    assert not flagged(numbers[: len(reports)]).any()


def test_a_report_printed_a_hundred_times_is_not_taken_for_a_template(reports):
    prints = [f"Printed 1/{day % 28 + 1}/{2000 + day}\n{reports.text[0]}" for day in range(100)]
    assert len(set(found([*reports.text[1:500], *prints])[499:])) == 1


def test_forms_that_differ_only_in_what_was_filled_in_are_not_copies():
    random = Random(0)
    forms = [
        f"{random.choice(['Left', 'Right'])} breast. Size {random.randrange(99)} x {random.randrange(99)} mm. {FORM}"
        f" Nodes {random.randrange(9)} of {random.randrange(9, 30)}. Printed 1/1/2020."
        for _ in range(1000)
    ]
    assert flagged(found(forms)).mean() <= 0.005


def test_short_and_empty_texts_are_not_copies():
    assert not flagged(found(["", "", "Left breast: carcinoma. 1/2/2020", "Left breast: carcinoma. 3/4/2021"])).any()


def test_real_reports_are_seldom_flagged_and_their_copies_nearly_always(test_data):
    texts = pd.read_parquet(test_data / "data/tcga.parquet").text
    random = Random(0)
    rescanned = [" ".join(word + "x" * (random.random() < 0.02) for word in text.split()) for text in texts[:300]]
    sent_on = "General Hospital, copy for the tumor board. Page 1 of 2\n" + texts[300:600] + "\nEnd of report"
    numbers = found([*texts, *rescanned, *sent_on])
    assert flagged(numbers[: len(texts)]).mean() <= 0.005
    assert (numbers[:600] == numbers[len(texts) :]).mean() > 0.95
