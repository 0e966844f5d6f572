"""Synthetic tumours whose reports are each incomplete."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pandas as pd

from ml_project.synthetic.cases import UNKNOWN, Case, draw_case, registrar_codes
from ml_project.synthetic.corpus import DAYS, FIRST_DAY
from ml_project.synthetic.styles import draw_styles
from ml_project.synthetic.writer import Writer

_CLEAR_RE_EXCISION = 0.3


def _without(case: Case, facts: set[str]) -> Case:
    """Of those facts, the ones that this tumour has and a report can leave out."""
    can_be_left_out = {"subsite": UNKNOWN in case.organ.subsites, "laterality": case.organ.paired, "grade": case.grade}
    unknown: dict = {fact: UNKNOWN for fact in facts if can_be_left_out[fact]}
    return replace(case, **unknown)


def generate_tumors(tumors: int, seed: int = 0) -> pd.DataFrame:
    """A biopsy, a resection and sometimes a clear re-excision of each, all labelled with the tumour's own codes.

    The part of the organ, the side and the grade are each stated in only one of the first two.
    """
    rng = Random(seed)
    writers = [Writer(style, rng) for style in draw_styles(0, rng)]
    rows = []
    for patient in range(tumors):
        case = draw_case(rng)
        lab = rng.randrange(len(writers))
        day = FIRST_DAY + timedelta(rng.randrange(DAYS))
        facts = ["subsite", "laterality", "grade"]
        in_biopsy = set(rng.sample(facts, rng.randint(1, 2)))
        visits = [(_without(case, set(facts) - in_biopsy), True), (_without(case, in_biopsy), True)]
        if rng.random() < _CLEAR_RE_EXCISION:
            visits.append((case, False))
        shared = {"patient_id": f"P{seed}-{patient:06d}", "tumor_id": "01", "facility": f"F{lab + 1}"}
        shared |= registrar_codes(case, case, rng)
        for visit, (reported, malignant) in enumerate(visits):
            text = writers[lab].report(reported, resection=visit > 0, malignant=malignant)
            when = day + timedelta(30 * visit)
            rows.append(
                {"report_id": f"S{seed}-{patient:06d}-{visit + 1}", "date": when.isoformat(), "text": text} | shared
            )
    return pd.DataFrame(rows, dtype="str")
