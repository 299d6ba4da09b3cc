"""Lures, against a count that follows their definition word for word."""

import json
from math import dist

import pytest

from mazebook import make_maze
from tests.books import built


def lures_by_definition(data):
    """From each end, the steps of the route at which they fork off."""
    cells, ways = data["cells"], {}
    for a, b in data["passages"]:
        ways.setdefault(a, set()).add(b)
        ways.setdefault(b, set()).add(a)

    def longest(before, cell):
        return 1 + max((longest(cell, other) for other in ways[cell] - {before}), default=0)

    return [
        [
            step
            for step, cell in enumerate(route[:-1])
            for first in ways[cell] - set(route)
            if longest(cell, first) > 8
            and dist(cells[first], cells[route[-1]]) < dist(cells[route[step + 1]], cells[route[-1]]) - 0.002
        ]
        for route in (data["solution"], data["solution"][::-1])
    ]


def data_of(maze, folder):
    maze.save(folder / "maze.json")
    return json.loads((folder / "maze.json").read_text("utf-8"))


def test_every_plain_maze_has_its_count_in_the_manifest_and_no_other_kind_has_one(tmp_path):
    entries = (
        "{count: 12, size: 16, generator: [kruskal, dfs, prim], grid: [square, hex]}, {size: 16, weave: 1}"
    )
    book = built(tmp_path, f"pages: [{entries}, {{kind: jump, size: 4}}]")
    *plain, jump = book.mazes
    counts = [min(map(len, lures_by_definition(book.data(maze)))) for maze in plain]
    assert [maze["lures"] for maze in plain] == counts
    assert len(set(counts)) > 2
    assert "lures" not in jump


@pytest.mark.parametrize("generator", ["dfs", "kruskal"])
def test_with_loops_a_branch_is_any_path_that_keeps_off_the_route(generator, tmp_path):
    maze = make_maze(size=14, generator=generator, braid=0.5, seed=1)
    data = data_of(maze, tmp_path)
    cells, both_ways = data["cells"], [*data["passages"], *(pair[::-1] for pair in data["passages"])]
    counts = []
    for route in (data["solution"], data["solution"][::-1]):
        near = [dist(cell, cells[route[-1]]) for cell in cells]
        paths = [
            [a, b] for a, b in both_ways if a in route[:-1] and near[b] < near[route[route.index(a) + 1]]
        ]
        for _ in range(8):
            paths = [[*path, b] for path in paths for a, b in both_ways if a == path[-1] and b not in path]
        counts.append(len({tuple(path[:2]) for path in paths if not set(path[1:]) & set(route)}))
    assert maze.lures == min(counts) > 0
