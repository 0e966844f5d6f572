"""The pyfunc. MLflow copies this file into each model and runs it there, beside a copy of `ml_project`."""

import os
from pathlib import Path
from typing import Any

import pandas as pd
from mlflow.models import set_model
from mlflow.pyfunc.model import PythonModel

from ml_project.coder.package import open_package


class Student(PythonModel):
    _skip_type_hint_validation = True

    def load_context(self, context: Any) -> None:
        # Otherwise MLflow quotes the reports in its schema errors.
        os.environ["MLFLOW_DISABLE_SCHEMA_DETAILS"] = "true"
        folder = Path(context.artifacts["coder"]).parents[1]
        if (folder / "MLmodel").exists():  # MLflow also calls this while saving, before there is a package.
            self.coder = open_package(folder)

    def predict(self, context: Any, model_input: pd.DataFrame, params: Any = None) -> pd.DataFrame:
        return self.coder.code(model_input, bool(params and params.get("explain"))).reset_index(drop=True)


set_model(Student())
