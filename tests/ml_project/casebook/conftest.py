import pytest

from tests.support.casebooks import Desk


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path / "desk")
