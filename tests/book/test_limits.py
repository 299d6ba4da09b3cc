"""Books whose size shows only once they are laid out."""

import pytest

from mazebook.book import assemble, corridors, page_sizes
from mazebook.core.errors import InputError


@pytest.mark.parametrize(
    ("config", "limit"),
    [
        ("paper: 90x90in\npages: [{corridor: 0.5mm}]", "corridor: .*1,000,000 cells in a maze"),
        ("paper: a0\npages: [{corridor: 2mm..3mm, count: 5000}]", "count: .*50 million cells"),
        ("max_pages: 25000\npages: [{count: fill, size: 1000x1000}]", "count: .*50 million cells"),
        ("max_pages: 25000\npages: [{count: fill, size: 100..1000}]", "count: .*50 million cells"),
        ("pages: [{size: 900, corridor: 10mm}]", "corridor: maze 1, at size 900, .* at most 0.3mm"),
        ("pages: [{size: 300, shape: heart, outline: cells, wall: 4pt}]", "wall: .* walls this thick"),
        ("print: kdp\ntitle: T\npages: [{size: 400, grid: hex}]", "size: .* too narrow for a pencil"),
        ("max_pages: 20\npages: [{count: 500}]", "max_pages: the book has at least 625 pages"),
        ("print: kdp\ntitle: T\npages: [{count: 2000}]", "print: .* at most 590 .* at least 2500"),
    ],
)
def test_they_are_refused_before_any_grid_is_built(project, monkeypatch, config, limit):
    monkeypatch.setattr(assemble, "grid_of", lambda *_: pytest.fail("a grid was built"))
    for module in (corridors, page_sizes):
        monkeypatch.setattr(module, "try_grid", lambda *_: pytest.fail("a grid was built"))
    monkeypatch.setattr(assemble, "make_all", lambda *_: pytest.fail("mazes were made"))
    with pytest.raises(InputError, match=limit):
        project.build(config)
    assert not project.output.exists()
