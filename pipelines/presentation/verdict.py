"""Shows a decision of the gates: on the terminal, in the runs' descriptions, and as the model card."""

from collections.abc import Sequence

from pipelines.failures import dispensable
from pipelines.presentation.card import CARD, model_card
from pipelines.presentation.summary import headline, summary, verbatim
from pipelines.tracking.lineage import Lineage
from pipelines.tracking.runs import Run
from registry.gates import Test
from registry.promotion import Decision


def show_verdict(run: Run, command: Run, lineage: Lineage, decision: Decision, rotations: Sequence[Test]) -> None:
    text = summary(decision, lineage.config.model_name, command.id, lineage.calibration.shortfalls.values())
    # The UI shows only the first lines of a description.
    note = f"**{headline(decision)}.** The evidence is under Artifacts, in `{CARD}`.\n\n{verbatim(text)}"
    for target in {run, command}:
        name = target.client.get_run(target.id).info.run_name
        target.tags({"mlflow.note.content": note, "mlflow.runName": f"{decision.gate}: {name}"})
    print(f"\n{text}")  # Before the card, so that a failure there cannot hide that production has moved.
    with dispensable("The model card"):
        card = model_card(run.client, lineage, decision, rotations)
        for target in {run, command}:
            target.text(CARD, card)
        print(f"Model card: {command.artifact_uri(CARD)}")
