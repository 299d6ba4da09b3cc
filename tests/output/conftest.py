import pytest

from tests.output.projects import Project


@pytest.fixture
def project(tmp_path):
    """Every test here runs in a path with spaces and accents."""
    folder = tmp_path / "Zoë's mazes"
    folder.mkdir()
    return Project(folder)
