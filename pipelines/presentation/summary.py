"""The table that a run ends with."""

from collections.abc import Iterable, Sequence

import pandas as pd

from ml_project.statistics.metrics import WHOLE_REPORT, Figures
from ml_project.statistics.percentages import percent
from registry.gates import Test, gated, verdict
from registry.promotion import Decision


def verbatim(text: str) -> str:
    """As a Markdown code block. It is indented, since a name in the text could close a fence."""
    return "\n".join(f"    {line}" for line in text.splitlines())


def _cells(found: Figures) -> list[str]:
    shares = map(percent, (found.retention, found.accuracy, found.accuracy_lower))
    return [*shares, f"{found.accepted:,} of {found.labelled:,}"]


def gate_table(decision: Decision) -> pd.DataFrame:
    test = decision.test
    rows = []
    for name in (*test.tasks, WHOLE_REPORT):
        found = test.figures(name)
        gate: str = verdict(finding for finding in decision.findings if finding.task == name)
        if gate == "passed" and name not in gated(test, decision.policy):
            gate = "not gated" if name == WHOLE_REPORT else "advisory"
        rows.append((name.replace("_", " "), *_cells(found), gate))
        if name in test.tumor_figures:
            rows.append((f"{name}, by tumour", *_cells(test.tumor_figures[name]), gate))
    return pd.DataFrame(rows, columns=["task", "retention", "accuracy", "lower bound", "accepted", "gate"])


def retention_at_accuracy(found: Figures) -> str:
    return f"{percent(found.retention)} at {percent(found.accuracy)}"


def rotation_table(tests: Sequence[Test]) -> pd.DataFrame:
    """Retention at accuracy, for each registry and task."""
    rows = []
    for test in tests:
        cells = {name: retention_at_accuracy(test.figures(name)) for name in (*test.tasks, WHOLE_REPORT)}
        rows.append({"hold-out": test.name, **cells})
    return pd.DataFrame(rows).fillna("-")


def headline(decision: Decision) -> str:
    if decision.gate != "passed":
        return f"{'Refused' if decision.gate == 'refused' else 'Insufficient evidence'}: not promoted"
    if not decision.recorded:
        return "Meets the gates, but not promoted"
    return f"Passed, and promoted as version {decision.version}"


def restart_servers(name: str) -> str:
    return f"A running server keeps the model that it loaded: restart any that serves models:/{name}@production."


def _outcome(decision: Decision, name: str, run_id: str) -> list[str]:
    if decision.gate != "passed":
        lines = [f"Not promoted ({decision.gate}); production is unchanged."]
        lines += (f"  {finding}" for finding in decision.findings)
        if any(finding.task in decision.test.tasks for finding in decision.findings):
            lines.append(
                "A task that cannot pass can be declared advisory (--advisory TASK). It is then never accepted, which "
                "counts as a loss if an earlier version codes it well."
            )
        return lines
    if not decision.recorded:
        referral = f"To promote it, the gate's account runs: pathcoder promote {run_id}"
        return [f"It meets the gates, but this account may not move `production`. {referral}"]
    return [f"Passed. Version {decision.version} is models:/{name}@production.", restart_servers(name)]


def summary(decision: Decision, name: str, run_id: str, shortfalls: Iterable[str] = ()) -> str:
    never_auto = decision.test.acceptance.never_auto()
    warnings = [never_auto] if never_auto else []
    table = gate_table(decision).to_string(index=False)
    lines = [*warnings, f"Hold-out {decision.test.name}", table, "", *shortfalls, *_outcome(decision, name, run_id)]
    return "\n".join(lines)
