"""The pyfunc. MLflow copies this file into each model and runs it there, beside a copy of `ml_project`."""

import os
import sys
from pathlib import Path
from typing import Any

import pandas as pd
from mlflow.models import set_model
from mlflow.pyfunc.model import PythonModel

from ml_project.coder.package import open_package


def _read_csv_request(csv_input: Any, schema: Any = None) -> pd.DataFrame:
    return pd.read_csv(csv_input, dtype=str, keep_default_na=False)


class Student(PythonModel):
    _skip_type_hint_validation = True

    def load_context(self, context: Any) -> None:
        # Otherwise MLflow quotes the reports in its schema errors.
        os.environ["MLFLOW_DISABLE_SCHEMA_DETAILS"] = "true"
        # MLflow's server would read the id NA as missing and 007 as 7, and has no setting against that.
        if server := sys.modules.get("mlflow.pyfunc.scoring_server"):
            server.parse_csv_input = _read_csv_request  # type: ignore[attr-defined]
        folder = Path(context.artifacts["coder"]).parents[1]
        if (folder / "MLmodel").exists():  # MLflow also calls this while saving, before there is a package.
            self.coder = open_package(folder)

    def predict(self, context: Any, model_input: pd.DataFrame, params: Any = None) -> pd.DataFrame:
        return self.coder.code(model_input, bool(params and params.get("explain"))).reset_index(drop=True)


set_model(Student())
