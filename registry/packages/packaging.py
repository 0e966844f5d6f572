"""Packages a coder as a self-contained MLflow pyfunc."""

import shutil
import tempfile
import warnings
from importlib.metadata import version
from pathlib import Path

import mlflow.pyfunc
from mlflow.models import ModelSignature
from mlflow.types import ColSpec, ParamSchema, ParamSpec, Schema
from mlflow.types.schema import AnyType

import ml_project
from ml_project.coder.coder import Coder
from ml_project.coder.package import seal
from ml_project.coder.requests import DATE_COLUMNS
from ml_project.reading.linking.identity import IDENTITY_COLUMNS
from ml_project.storage.format_versions import VERSIONS

_REQUIREMENTS = ("mlflow", "numba", "numpy", "pandas", "pyarrow", "pydantic")


def _signature(tasks: list[str]) -> ModelSignature:
    outputs = [ColSpec("string", "report_id")]
    for task in tasks:
        outputs += [
            ColSpec("string", task),
            ColSpec("double", f"{task}_confidence"),
            ColSpec("boolean", f"{task}_accepted"),
        ]
    outputs += [ColSpec("string", name) for name in ("decision", "reason", "model_digest")]
    outputs += [ColSpec("boolean", "audit")]
    outputs += [ColSpec("string", name) for name in IDENTITY_COLUMNS]
    # MLflow drops every column that is not listed. An id or a date may be a number, and must not fail the request.
    inputs = [ColSpec("string", "text")]
    inputs += [ColSpec("string", name, required=False) for name in ("report_id", "problem")]
    inputs += [ColSpec(AnyType(), name, required=False) for name in dict.fromkeys((*IDENTITY_COLUMNS, *DATE_COLUMNS))]
    return ModelSignature(Schema([*inputs]), Schema([*outputs]), ParamSchema([ParamSpec("explain", "boolean", False)]))


def package(coder: Coder, folder: Path) -> str:
    """Write the model to a new folder, and return the package's digest."""
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*An input example")  # An example would be a report.
        data = Path(scratch, "parts", "coder")
        code = Path(scratch, "ml_project")
        data.mkdir(parents=True)
        coder.save(data)
        shutil.copytree(Path(ml_project.__file__).parent, code, ignore=shutil.ignore_patterns("__pycache__"))
        mlflow.pyfunc.save_model(
            str(folder),
            python_model=str(Path(__file__).with_name("pyfunc_model.py")),
            artifacts={"coder": str(data)},
            code_paths=[str(code)],
            signature=_signature(coder.tasks),
            pip_requirements=[f"{name}=={version(name)}" for name in _REQUIREMENTS],
            metadata={
                "format": VERSIONS["model"],
                "model_digest": coder.digest,
                "pathcoder": ml_project.__version__,
            },
        )
    return seal(folder)
