"""The drift alarm on real reports: `python -m benchmarks.drift MODEL REPORTS.parquet HOLDOUT [YEARS]`."""

import re
import sys
from collections.abc import Callable

import numpy as np
import pandas as pd

import pathcoder
from ml_project.casebook.intake.coding import figures_of
from ml_project.casebook.watch.drift import SIGNS, departure
from ml_project.coder.coder import Coder

COST, WITHIN, A_NIGHT, TRIALS = 0.1, 500, 10, 200
LABS, NIGHTS = 30, 365
_CHECKLIST = (
    "\nFINAL DIAGNOSIS checklist, complete one. Lung, left: squamous cell carcinoma. Breast, right: ductal carcinoma. "
    "Colon: adenocarcinoma, grade 3.\n"
)
_FOOTER = "\nSpecimen types accepted: lung, breast, colon, prostate, kidney, left, right."
_SHORT = {
    "carcinoma": "cx",
    "right": "dx",
    "left": "sx",
    "grade": "gd",
    "adenocarcinoma": "adk",
    "differentiated": "df",
}
TEMPLATES: dict[str, Callable[[str], str]] = {
    "Key words are abbreviated": lambda text: re.sub(
        r"[A-Za-z]+", lambda word: _SHORT.get(word[0].lower(), word[0]), text
    ),
    "A footer lists organs and sides": lambda text: text + _FOOTER,
    "A checklist of known words is added": lambda text: _CHECKLIST + text,
    "The text is cut at 500 characters": lambda text: text[:500],
    "Lines wrap inside words": lambda text: re.sub(r"(.{14})", "\\1\n", text),
}


def signs_of(coder: Coder, reports: pd.DataFrame) -> np.ndarray:
    return figures_of(coder, reports, coder.code(reports))[list(SIGNS)].to_numpy()


def first_alarm(signs: np.ndarray, start: int, a_night: int) -> float:
    """How many reports after `start` the first nightly look finds drift."""
    looks = range(start + a_night, len(signs) + 1, a_night)
    return next((end - start for end in looks if departure(dict(zip(SIGNS, signs[:end].T, strict=True)))), np.inf)


def changed_templates(coder: Coder, reports: pd.DataFrame) -> None:
    """The hold-out stands for one lab. A template is used for just the share of its reports that costs 10 points."""
    usual = signs_of(coder, reports)
    print("| Change | Share of reports | Past of 300: found within 500 | Median | Past of 950: found | Median |")
    print("|---|---|---|---|---|---|")
    for name, template in TEMPLATES.items():
        changed = signs_of(coder, reports.assign(text=reports.text.map(template)))
        share = min(COST / (usual[:, 0].mean() - changed[:, 0].mean()), 1)
        cost = share * (usual[:, 0].mean() - changed[:, 0].mean())
        cells = [name, f"{share:.0%} (costs {100 * cost:.1f})"]
        rng = np.random.default_rng(0)
        for past in (300, 950):
            delays = []
            for _ in range(TRIALS):
                order = rng.permutation(len(usual))[: past + WITHIN]
                is_changed = (np.arange(len(order)) >= past) & (rng.random(len(order)) < share)
                delays.append(first_alarm(np.where(is_changed[:, None], changed[order], usual[order]), past, A_NIGHT))
            cells += [f"{np.isfinite(delays).mean():.1%}", f"{np.median(delays):.0f}"]
        print(f"| {' | '.join(cells)} |", flush=True)


def unchanged_labs(coder: Coder, reports: pd.DataFrame, years: int) -> None:
    """Each of the largest labs sends some of its own reports every night, drawn at random."""
    labs = [signs_of(coder, reports[reports.facility == lab]) for lab in reports.facility.value_counts().index[:LABS]]
    for a_night in (3, 30):
        rng = np.random.default_rng(a_night)
        false = 0
        for _ in range(years):
            feeds = [lab[rng.integers(len(lab), size=a_night * NIGHTS)] for lab in labs]
            false += any(np.isfinite(first_alarm(feed, 0, a_night)) for feed in feeds)
        print(f"{LABS} unchanged labs of {a_night} reports a night: an alarm in {false} of {years} years", flush=True)


def main(model: str, data: str, holdout: str, years: str = "100") -> None:
    coder = pathcoder.load(model).as_if_passed()
    reports = pd.read_parquet(data)
    changed_templates(coder, reports[reports.registry == holdout].reset_index(drop=True))
    if int(years):
        unchanged_labs(coder, reports, int(years))


if __name__ == "__main__":
    main(*sys.argv[1:])
