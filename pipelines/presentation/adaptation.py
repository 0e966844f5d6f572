"""An adapted model beside its parent, for the terminal and the model card."""

from collections.abc import Mapping

import pandas as pd

from ml_project.adaptation.choice import MORE_LABELS, Choice
from ml_project.statistics.metrics import WHOLE_REPORT
from ml_project.statistics.percentages import percent
from pipelines.presentation.summary import retention_at_accuracy
from registry.gates import Test

FORECAST = (
    "The last two columns are of the reports that set the thresholds. The forecast takes further reports to be like "
    "those, and leaves out what they would teach the heads."
)


def _evidence(choice: Choice) -> str:
    if choice.parent_is_wrong:
        return "local: the parent's threshold is wrong here"
    return "local" if choice.evidence == "local" else "the parent's"


def comparison_table(parent: Test, test: Test, choices: Mapping[str, Choice]) -> pd.DataFrame:
    """Retention at accuracy on the held-out reports, and what more labels would bring."""
    rows = []
    for name in (*test.tasks, WHOLE_REPORT):
        tested = [retention_at_accuracy(one.figures(name)) for one in (parent, test)]
        if choice := choices.get(name):
            kept = map(percent, (choice.retention, choice.retention_with_more))
            rows.append((name, _evidence(choice), *tested, *kept))
        else:
            rows.append((name, "advisory" if name in test.acceptance.advisory else "-", *tested, "-", "-"))
    columns = ["task", "evidence", "parent", "this model", "keeps now", f"with {MORE_LABELS} times the labels"]
    return pd.DataFrame(rows, columns=columns).replace({WHOLE_REPORT: "whole report"})


def shortfalls(choices: Mapping[str, Choice]) -> dict[str, str]:
    """A sentence for each task that the local reports could give no threshold."""
    sentences = {}
    for name, choice in choices.items():
        if not choice.shortfall:
            continue
        if not choice.retention:
            outcome = "accepts nothing"
        elif choice.evidence == "local":
            outcome = "accepts only what follows from the site"
        else:
            outcome = "keeps the parent's threshold, for want of a local one"
        sentences[name] = f"{name.replace('_', ' ')} {outcome}: {choice.shortfall}."
    return sentences
