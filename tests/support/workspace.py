"""A user's working folder, with its own tracking store and data store."""

import io
import os
import re
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import yaml
from mlflow import MlflowClient

from pipelines.cli import main
from pipelines.config.settings import merge
from pipelines.tracking.records import lineage_of

ROOT = Path(__file__).parents[2]
# Small enough to train in a second, and good enough to pass the default gates on the synthetic corpus.
TINY = {
    "cnn": {"embedding_size": 32, "filters": 48, "widths": [2, 3], "dropout": 0.2},
    "hcan": {"heads": 2, "head_size": 16, "learning_rate": 0.01},
    "training": {"epochs": 8, "learning_rate": 0.01, "batch_size": 64, "word_dropout": 0},
    "ensemble": {"members": 3},
    "advisory": ["subsite", "grade"],
    "calibration": {"required": ["site", "laterality", "histology", "behavior"]},
}


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def run_id(self):
        assert "Run id: " in self.out, self.err
        return re.search(r"Run id: (\w+)", self.out)[1]


class Workspace:
    def __init__(self, folder, uri=None, **env):
        self.folder = Path(folder)
        self.uri = uri or f"sqlite:///{folder}/mlflow.db"
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        self.env = {
            "MLFLOW_TRACKING_URI": self.uri,
            "PATHCODER_STORE": f"{folder}/store",
            "PATHCODER_CASEBOOK": f"sqlite:///{folder}/casebook.db",
            "PATH": path,
            **env,
        }

    @property
    def client(self):
        return MlflowClient(self.uri)

    def config(self, name="config.yaml", **changes):
        """Write TINY with these changes, and return the file."""
        (self.folder / name).write_text(yaml.safe_dump(merge(TINY, changes)))
        return self.folder / name

    def __call__(self, *arguments):
        """Run `pathcoder` in this process, which has TensorFlow loaded already."""
        out, err = io.StringIO(), io.StringIO()
        with (
            mock.patch.dict(os.environ, self.env),
            chdir(self.folder),
            redirect_stdout(out),
            redirect_stderr(err),
        ):
            code = main([str(argument) for argument in arguments])
        return Result(code, out.getvalue(), err.getvalue())

    def shell(self, *command):
        """Run a command of the virtual environment in a process of its own."""
        done = subprocess.run(
            list(map(str, command)),
            cwd=self.folder,
            env=os.environ | self.env,
            capture_output=True,
            text=True,
        )
        return Result(done.returncode, done.stdout, done.stderr)

    def runs(self, step):
        return self.client.search_runs(["0"], f"tags.step = '{step}'", order_by=["attributes.start_time"])

    def lineage(self, run_id, step="evaluate"):
        with mock.patch.dict(os.environ, self.env):
            return lineage_of(run_id, step)

    def mlflow_run(self, project, entry_point="main", manager="local", **parameters):
        options = [part for name, value in parameters.items() for part in ("-P", f"{name}={value}")]
        return self.shell("mlflow", "run", project, "-e", entry_point, "--env-manager", manager, *options)
