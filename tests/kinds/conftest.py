import json

import pytest

from mazebook import make_maze


@pytest.fixture
def as_json(tmp_path):
    def made(**keys):
        make_maze(**keys).save(tmp_path / "maze.json")
        return json.loads((tmp_path / "maze.json").read_text())

    return made
