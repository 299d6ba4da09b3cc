"""Books whose size shows only once they are laid out."""

import pytest

from mazebook.errors import InputError
from mazebook.pages import sizes
from mazebook.pipeline import assemble


@pytest.mark.parametrize(
    ("config", "limit"),
    [
        ("paper: 90x90in\npages: [{corridor: 0.5mm}]", "corridor: .*1,000,000 cells in a maze"),
        ("paper: a0\npages: [{corridor: 2mm..3mm, count: 5000}]", "count: .*50 million cells"),
        ("max_pages: 25000\npages: [{count: fill, size: 1000x1000}]", "count: .*50 million cells"),
        ("max_pages: 25000\npages: [{count: fill, size: 100..1000}]", "count: .*50 million cells"),
    ],
)
def test_they_are_refused_before_any_grid_is_built(project, monkeypatch, config, limit):
    monkeypatch.setattr(assemble, "grid_of", lambda *_: pytest.fail("a grid was built"))
    monkeypatch.setattr(sizes, "try_grid", lambda *_: pytest.fail("a grid was built"))
    with pytest.raises(InputError, match=limit):
        project.build(config)
    assert not project.output.exists()
