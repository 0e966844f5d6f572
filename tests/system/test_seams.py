"""A new network, task and check each join the pipeline as one new file, named by one line in its seam's list."""

import shutil

import pandas as pd
import pytest

from tests.support.workspace import ROOT, Workspace

NETWORK = """
from keras import ops

from ml_project.models.encoder import Encoder


class LargestOfEachDimension(Encoder):
    def __init__(self, vocabulary_size, settings, seeds):
        super().__init__(vocabulary_size, settings, seeds)
        self.features = settings.cnn.embedding_size
        self.scale = self.add_weight(name="scale", shape=(self.features,), initializer="ones")

    def call(self, tokens):
        real = ops.expand_dims(ops.cast(tokens > 0, "float32"), -1)
        return 4 * self.scale * ops.max(ops.take(self.embeddings, tokens, axis=0) * real, axis=1)
"""
TASK = """
from ml_project.tasks.codes import one_of
from ml_project.tasks.task import Task

SPECIMEN = Task(
    "procedure",
    one_of("procedure", {"B": "biopsy|bx", "R": "resection"}),
    other_names="specimenKind",
    depends_on="site",
    required=False,
)
"""
CHECK = """
from ml_project.selection.checks.check import check


@check("a registrar codes every lung", needs=("site",))
def lung(proposed):
    return {"site": proposed.codes["site"] == "C34"}
"""
ADDITIONS = {
    "models/largest.py": (
        NETWORK,
        "models/architectures.py",
        "def _largest():\n    from ml_project.models.largest import LargestOfEachDimension\n"
        "    return LargestOfEachDimension\nARCHITECTURES.append(Architecture('largest', _largest))",
    ),
    "tasks/procedure.py": (TASK, "tasks/catalogue.py", "from .procedure import SPECIMEN; TASKS.append(SPECIMEN)"),
    "selection/checks/lung.py": (CHECK, "selection/checks/catalogue.py", "from .lung import lung; CHECKS.append(lung)"),
}


@pytest.mark.slow
def test_each_joins_a_run_and_the_model_that_it_packages(tmp_path, reports):
    library = shutil.copytree(ROOT / "ml_project", tmp_path / "source/ml_project")
    for name, (source, listing, line) in ADDITIONS.items():
        (library / name).write_text(source)
        (library / listing).write_text(f"{(library / listing).read_text()}\n{line}\n")
    workspace = Workspace(tmp_path, PYTHONPATH=f"{library.parent}:{ROOT}")
    kinds = reports.text.str.contains("ectomy|resection", case=False).map({True: "Resection", False: "bx"})
    reports[["text", "registry", "patient_id", "site"]].assign(SPECIMEN_KIND=kinds).to_parquet(tmp_path / "in.parquet")
    config = workspace.config(
        ensemble={"architecture": "largest"},
        cnn={"embedding_size": 128},
        training={"learning_rate": 0.02},
        advisory=[],
        calibration={"required": None},
    )
    result = workspace.shell("pathcoder", "run", "--data", "in.parquet", "--holdout", "R4", "--config", config)
    assert "Passed" in result.out, result.out + result.err
    assert {run.data.params["config.member.architecture"] for run in workspace.runs("member")} == {"largest"}

    reports[reports.registry == "R4"].to_parquet(tmp_path / "new.parquet")
    assert workspace.shell("pathcoder", "predict", "new.parquet", "--out", "codes.parquet").code == 0
    codes = pd.read_parquet(tmp_path / "codes.parquet")
    assert set(codes.procedure[codes.procedure_accepted]) == {"B", "R"}
    assert (codes.decision == "auto").equals(codes.site_accepted)
    lungs = codes[(codes.site == "C34") & codes.reason.str.contains("every lung")]
    assert len(lungs) > 20 and not codes.site_accepted[codes.site == "C34"].any()
    assert set(lungs.reason) == {"site: a registrar codes every lung; procedure: depends on the site"}
    # The evaluate step ran the package in a process of its own, and so with the package's copy of the check.
    retention = workspace.client.get_run(result.run_id).data.metrics["holdout/site/retention"]
    assert retention == pytest.approx(
        codes.site_accepted[reports.site[reports.registry == "R4"].to_numpy() != ""].mean()
    )
