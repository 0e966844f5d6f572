"""A realistic synthetic corpus, for the demo and the tests."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count, islice
from random import Random

import pandas as pd

from ml_project.synthetic.cases import as_reported, draw_case, registrar_codes
from ml_project.synthetic.styles import draw_styles
from ml_project.synthetic.writer import Writer
from ml_project.tasks.catalogue import STANDARD_TASKS

COLUMNS = ("report_id", "patient_id", "registry", "facility", "date", "text", *STANDARD_TASKS)
FIRST_DAY = date(2007, 1, 1)  # The ten years end before 2018, when grades changed scale.
DAYS = 3650


def generate(reports: int, seed: int = 0, registries: int = 4, non_reportable: float = 0.0) -> pd.DataFrame:
    """Write a report table of strings. The same arguments give the same table.

    About `non_reportable` of the reports are benign and have no labels. If that share is above zero, the
    column `reportable` tells them apart.
    """
    if reports < 0 or registries < 1 or not 0 <= non_reportable <= 1:
        raise ValueError(
            "Need reports >= 0, registries >= 1 and non_reportable from 0 to 1; "
            f"got {reports}, {registries} and {non_reportable}."
        )
    rows = list(islice(_rows(seed, registries, non_reportable), reports))
    columns = [*COLUMNS, "reportable"] if non_reportable else list(COLUMNS)
    return pd.DataFrame(rows, columns=columns, dtype="str")


def _rows(seed: int, registries: int, non_reportable: float) -> Iterator[dict[str, str]]:
    rng = Random(seed)
    writers = [[Writer(style, rng) for style in draw_styles(index, rng)] for index in range(registries)]
    for patient in count():
        registry = patient % registries
        facility = rng.randrange(len(writers[registry]))
        case = draw_case(rng)
        malignant = rng.random() >= non_reportable
        day = FIRST_DAY + timedelta(rng.randrange(DAYS))
        # A patient with several reports has a biopsy first.
        visits = rng.choices((1, 2, 3), (86, 12, 2))[0]
        for visit in range(visits):
            reported = as_reported(case, rng)
            resection = visit > 0 or (visits == 1 and rng.random() < 0.6)
            yield {
                "report_id": f"S{seed}-{patient:06d}-{visit + 1}",
                "patient_id": f"P{seed}-{patient:06d}",
                "registry": f"R{registry + 1}",
                "facility": f"R{registry + 1}-F{facility + 1}",
                "date": day.isoformat(),
                "text": writers[registry][facility].report(reported, resection=resection, malignant=malignant),
                **(registrar_codes(case, reported, rng) if malignant else dict.fromkeys(STANDARD_TASKS, "")),
                "reportable": str(int(malignant)),
            }
            day += timedelta(rng.randint(7, 60))
