"""What a release stored must open in every later one, and propose the same. These files are never regenerated."""

from pathlib import Path

import pandas as pd

from ml_project.coder.coder import Coder

MODEL = Path(__file__).with_name("model-1")


def test_a_stored_model_gives_its_stored_codes_and_accepts_no_more():
    """The model is a small one, trained on synthetic reports. Later checks may stop some of what it accepted."""
    answers = pd.read_json(MODEL / "answers.jsonl", lines=True, dtype=False)
    coder = Coder.load(MODEL, passed=True)
    found = coder.code(answers[["report_id", "text"]])
    flags = answers.filter(like="_accepted").columns
    same = answers.columns.difference([*flags, "text", "decision", "reason", "model_digest"])
    pd.testing.assert_frame_equal(found[same], answers[same], check_dtype=False, atol=1e-4)
    assert not (found[flags] & ~answers[flags]).any(axis=None)
    assert found[flags].sum(axis=None) > 0.85 * answers[flags].sum(axis=None) > 0
    assert set(answers.model_digest) == {coder.packaged_digest}
    assert set(found.model_digest) == {coder.digest} != {coder.packaged_digest}
