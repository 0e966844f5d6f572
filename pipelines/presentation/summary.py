"""The table that a run ends with."""

import math
from collections.abc import Sequence

import pandas as pd

from ml_project.statistics.metrics import WHOLE_REPORT
from registry.gates import Test, gated, verdict
from registry.promotion import Decision


def percent(share: float) -> str:
    """Rounded down, so that a figure just under a gate never reads as meeting it."""
    return "-" if math.isnan(share) else f"{math.floor(share * 1000 + 1e-9) / 10:.1f}%"


def verbatim(text: str) -> str:
    """As a Markdown code block. It is indented, since a name in the text could close a fence."""
    return "\n".join(f"    {line}" for line in text.splitlines())


def gate_table(decision: Decision) -> pd.DataFrame:
    test, rows = decision.test, []
    for name in (*test.tasks, WHOLE_REPORT):
        found = test.figures(name)
        gate: str = verdict(finding for finding in decision.findings if finding.task == name)
        if gate == "passed" and name not in gated(test, decision.policy):
            gate = "not gated" if name == WHOLE_REPORT else "advisory"
        shares = map(percent, (found.retention, found.accuracy, found.accuracy_lower))
        rows.append((name.replace("_", " "), *shares, f"{found.accepted:,} of {found.labelled:,}", gate))
    return pd.DataFrame(rows, columns=["task", "retention", "accuracy", "lower bound", "accepted", "gate"])


def rotation_table(tests: Sequence[Test]) -> pd.DataFrame:
    """Retention at accuracy, for each registry and task."""
    rows = []
    for test in tests:
        found = {name: test.figures(name) for name in (*test.tasks, WHOLE_REPORT)}
        cells = {name: f"{percent(cell.retention)} at {percent(cell.accuracy)}" for name, cell in found.items()}
        rows.append({"hold-out": test.name, **cells})
    return pd.DataFrame(rows).fillna("-")


def headline(decision: Decision) -> str:
    if decision.gate != "passed":
        return f"{'Refused' if decision.gate == 'refused' else 'Insufficient evidence'}: not promoted"
    if not decision.recorded:
        return "Meets the gates, but not promoted"
    return f"Passed, and promoted as version {decision.version}"


def summary(decision: Decision, name: str, run_id: str) -> str:
    lines = [f"Hold-out {decision.test.name}", gate_table(decision).to_string(index=False), ""]
    if decision.gate == "passed" and not decision.recorded:
        referral = f"To promote it, the gate's account runs: pathcoder promote {run_id}"
        return "\n".join([*lines, f"It meets the gates, but this account may not move `production`. {referral}"])
    if decision.gate == "passed":
        return "\n".join([*lines, f"Passed. Version {decision.version} is models:/{name}@production."])
    lines.append(f"Not promoted ({decision.gate}); production is unchanged.")
    lines += (f"  {finding}" for finding in decision.findings)
    return "\n".join(
        [
            *lines,
            "A task that cannot pass can be declared advisory (--advisory TASK): it is then never accepted.",
        ]
    )
