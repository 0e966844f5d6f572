import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.update(
    AWS_ACCESS_KEY_ID="test-access-key",
    AWS_SECRET_ACCESS_KEY="test-secret-key",
    AWS_EC2_METADATA_DISABLED="true",
    AWS_DEFAULT_REGION="us-east-1",
    MLFLOW_DISABLE_TELEMETRY="true",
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
