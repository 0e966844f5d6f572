import os
from pathlib import Path

import pytest
from hypothesis import settings

import pipelines  # noqa: F401 (turns telemetry off before MLflow is imported)
from ml_project.synthetic.corpus import generate
from tests.support.workspace import Workspace

pytest_plugins = ["tests.support.services"]

os.environ.update(
    AWS_ACCESS_KEY_ID="test-access-key",
    AWS_SECRET_ACCESS_KEY="test-secret-key",
    AWS_EC2_METADATA_DISABLED="true",
    AWS_DEFAULT_REGION="us-east-1",
)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def test_data():
    """The folder of public samples and real reports, which the project does not ship."""
    folder = os.environ.get("PATHCODER_TEST_DATA")
    if not folder:
        pytest.skip("PATHCODER_TEST_DATA is not set")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def reports():
    """Synthetic, of registries R1 to R4."""
    return generate(3000)


@pytest.fixture(scope="session")
def reports_file(reports, tmp_path_factory):
    path = tmp_path_factory.mktemp("data") / "reports.parquet"
    reports.to_parquet(path)
    return path


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path)


@pytest.fixture(scope="session")
def promoted(reports_file, tmp_path_factory):
    """A workspace whose run `result` promoted `pathcoder`. Tests that promote use another model name."""
    workspace = Workspace(tmp_path_factory.mktemp("promoted"))
    workspace.result = workspace("run", "--data", reports_file, "--holdout", "R4", "--config", workspace.config())
    assert "Passed" in workspace.result.out, workspace.result.out + workspace.result.err
    return workspace


@pytest.fixture(scope="session")
def prepared_workspace(reports_file, tmp_path_factory):
    """A workspace whose run `result` prepared the reports, and in which nothing is trained."""
    workspace = Workspace(tmp_path_factory.mktemp("prepared"))
    workspace.result = workspace("prepare", "--data", reports_file, "--holdout", "R4", "--config", workspace.config())
    return workspace


@pytest.fixture(scope="session")
def prepared(prepared_workspace):
    return prepared_workspace.lineage(prepared_workspace.result.run_id, "prepare")
