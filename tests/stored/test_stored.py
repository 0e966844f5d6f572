"""What a release stored must open, and decide alike, in every later one. These files are never regenerated."""

from pathlib import Path

import pandas as pd
import pytest

from ml_project.coder.coder import Coder


@pytest.mark.parametrize(
    "folder", sorted(Path(__file__).with_name("stored").glob("model-*")), ids=lambda path: path.name
)
def test_a_stored_model_gives_its_stored_answers(folder):
    """The model is a small one, trained on synthetic reports."""
    answers = pd.read_json(folder / "answers.jsonl", lines=True, dtype=False)
    found = Coder.load(folder, passed=True).code(answers[["report_id", "text"]])
    pd.testing.assert_frame_equal(found, answers.drop(columns="text"), check_dtype=False, atol=1e-4)
