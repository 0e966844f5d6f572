"""How often the accuracy alarm is false, and how soon it is true: `python -m benchmarks.alarms`."""

import numpy as np

from ml_project.casebook.watch.accuracy import AT_A_LAB, OVERALL

LABS, TASKS, NIGHTS, TARGET = 30, 6, 365, 0.97
# Labs differ in size: the largest has 30 times the reports of the smallest.
_SHARES = 1 / np.arange(1, LABS + 1) / (1 / np.arange(1, LABS + 1)).sum()


def has_false_alarm(codes_a_year: int, rng: np.random.Generator) -> bool:
    """A year of nightly looks at codes that are all exactly as accurate as the target. Tasks err independently."""
    audits = codes_a_year // TASKS
    night = np.sort(rng.integers(NIGHTS, size=audits))
    lab = rng.choice(LABS, audits, p=_SHARES)
    so_far = TASKS * np.bincount(night, minlength=NIGHTS).cumsum()
    limits = {test: np.array([test.limit(TARGET, codes) for codes in so_far])[night] for test in (AT_A_LAB, OVERALL)}
    streams = [(OVERALL, np.arange(audits)), *((AT_A_LAB, np.flatnonzero(lab == one)) for one in range(LABS))]
    return any(
        (test.heights(wrong[own], TARGET) >= limits[test][own]).any()
        for wrong in rng.random((TASKS, audits)) > TARGET
        for test, own in streams
    )


def codes_until_suspended(codes_a_year: int, accuracy: float, rng: np.random.Generator) -> int:
    """For a lab of average size, from its fall to the end of the night in which the limit is reached."""
    wrong = rng.random(20_000) > accuracy
    reached = AT_A_LAB.heights(wrong, TARGET) >= AT_A_LAB.limit(TARGET, codes_a_year)
    a_night = max(round(codes_a_year / TASKS / LABS / NIGHTS), 1)
    return (int(reached.argmax()) // a_night + 1) * a_night if reached.any() else len(wrong)


def main(years: int = 1000) -> None:
    print("| Audited codes a year | Years with a false alarm | Median codes to a suspension at 85% | At 90% |")
    print("|---|---|---|---|")
    for codes in (10_000, 50_000, 200_000):
        rng = np.random.default_rng(codes)
        false = np.mean([has_false_alarm(codes, rng) for _ in range(years)])
        delays = [
            np.median([codes_until_suspended(codes, fallen, rng) for _ in range(years)]) for fallen in (0.85, 0.9)
        ]
        print(f"| {codes:,} | {false:.1%} | {delays[0]:.0f} | {delays[1]:.0f} |", flush=True)


if __name__ == "__main__":
    main()
