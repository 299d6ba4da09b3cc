"""A board is a puzzle as the player's script needs it. It holds no solution, so any site may have it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from mazebook.core.geometry import Bools, Box, Floats, Ints, length
from mazebook.core.rng import stream
from mazebook.core.words import Words
from mazebook.kinds.ink import Find, Play
from mazebook.maze.draw.export import svg
from mazebook.maze.draw.figure import STEPS_PER_PT, Figure, Inset, Layer
from mazebook.maze.draw.markers import start_names
from mazebook.maze.grids.grid import Grid, pairs_of
from mazebook.maze.making.puzzle import Puzzle, WalledPuzzle
from mazebook.maze.ramparts.picture import RampartDrawing
from mazebook.output.site.roads import Roads

LEAST_ROOM = 0.9
"""A cell whose nearest door is this many pitches from its centre is a room, and more than a point."""


def board(
    puzzle: Puzzle, figure: Figure, play: Play, words: Words, answers: bool, roads: Roads | None = None
) -> dict[str, object]:
    """Return the board as JSON data. What the script calls a cell is a state of the puzzle's rules.

    Places are in the units of the figure's SVG; lists of pairs are laid end to end.
    """
    own = _Board(puzzle, figure, play, answers)
    data = own.moves() | {name: value for name, value in own.further_rules(words).items() if value}
    return data | own.on_roads(roads) if roads else data


def on_ramparts(drawing: RampartDrawing[WalledPuzzle]) -> dict[str, object]:
    """Return what differs in a citadel, where play begins on the quay and ends at the keep's door."""
    walks = drawing.walks
    steps = length(np.diff(drawing.centers[walks.links], axis=1))
    return {
        "centers": _whole(drawing.centers),
        "passages": walks.links.ravel().tolist(),
        "start": walks.start,
        "finish": walks.finish,
        "pitch": round(float(np.median(steps)) * STEPS_PER_PT),
        "doorway": round(drawing.sizes.corridor_pt * STEPS_PER_PT * 1.3),
    }


class _Board:
    def __init__(self, puzzle: Puzzle, figure: Figure, play: Play, answers: bool) -> None:
        self.puzzle, self.figure, self.play = puzzle, figure, play
        self.grid = grid = (puzzle.quarter_turned() if figure.turned else puzzle).grid
        self.rules, self.answers = puzzle.rules(), answers
        # Where each step is a question, to refuse the wrong ones is to give the answer.
        self.allows_wrong_steps = bool(play.panel) and not answers
        self.cells = np.asarray(self.rules.cells)
        a, b = grid.sides[: grid.inner_count].T
        self.pitch = float(np.median(length(grid.centers[a] - grid.centers[b])))
        self.steps = figure.scale * STEPS_PER_PT

    @cached_property
    def states_in(self) -> dict[int, list[int]]:
        found = defaultdict(list)
        for state, cell in enumerate(self.rules.cells):
            found[cell].append(state)
        return found

    def placed(self, points: Floats) -> list[int]:
        return _whole(points * self.figure.scale + self.figure.origin)

    def are_climbs(self, moves: Ints) -> Bools:
        digits = (len(self.grid), 1)
        return np.isin(
            np.sort(self.cells[moves]) @ digits, [np.sort(each) @ digits for each in self.play.climbs]
        )

    def allowed_steps(self) -> Ints:
        if not self.allows_wrong_steps:
            return pairs_of(self.rules.moves)
        signed = [(each.cell, each.to) for each in self.play.signposts]
        return np.array(sorted(signed)) if signed else pairs_of(self.grid.neighbors)

    def spelling(self) -> list[str]:
        trail = self.puzzle.plain_trail
        return [trail[cell] for cell in self.puzzle.solution.tolist() if cell in trail]

    def seal(self) -> str:
        """Return a digest that tells the right route without listing it, where a wrong one can finish too."""
        marks = self.spelling() or (self.puzzle.solution.tolist() if self.allows_wrong_steps else [])
        return str(int(stream(self.puzzle.id, *marks)() * 2**53)) if marks else ""

    def moves(self) -> dict[str, object]:
        puzzle, grid, rules, cells = self.puzzle, self.grid, self.rules, self.cells
        trail = puzzle.plain_trail
        passages, one_way = _both_ways_and_one(self.allowed_steps(), len(cells))
        moves = np.concatenate([passages, one_way])
        is_apart = ~grid.touching(cells[moves]) & ~self.are_climbs(moves)
        tunnels = moves[:0] if self.play.leaps or self.play.signposts else moves[is_apart]
        is_square = np.allclose(grid.normals(np.arange(grid.inner_count)).prod(axis=1), 0)
        doors = _doors(grid, cells[moves])
        are_halfway = np.allclose(doors, grid.centers[cells[moves]].mean(axis=1))
        # Among several starts play begins in a state of its own, which is in no cell and leads to each.
        choices = [number for start in self.play.starts for number in (len(cells), start)]
        return {
            "id": puzzle.id,
            "box": _whole([0, 0, self.figure.width_pt, self.figure.height_pt]),
            "pitch": round(self.pitch * self.steps, 1),
            "doorway": round(grid.usual_doorway * self.steps * (0.75 if len(tunnels) else 0.9), 1),
            "square": bool(is_square and not self.play.signposts),
            "start": len(cells) if choices else rules.start,
            "finish": rules.finish,
            "centers": self.placed(grid.centers[cells]) + ([0, 0] if choices else []),
            "passages": passages.ravel().tolist(),
            "oneWay": one_way.ravel().tolist() + choices,
            "leaps": self.play.leaps,
            "letters": [(at, trail[cell]) for at, cell in enumerate(rules.cells) if cell in trail],
            "markers": [_whole(box) for box in self.figure.markers],
            "doors": [] if are_halfway else self.placed(doors),
            "tunnels": tunnels.ravel().tolist(),
        }

    def on_roads(self, roads: Roads) -> dict[str, object]:
        """Return what differs where places have left their lattice, and the ways between them are curves."""
        return {
            "centers": _whole(roads.centers()[self.cells]) + ([0, 0] if self.play.starts else []),
            "doorway": round(roads.drawing.sizes.corridor_pt * STEPS_PER_PT),
            "square": False,
            "doors": [],
            "rooms": [],
            "roads": {
                "nodes": _whole(roads.points),
                "places": self.cells.tolist(),
                "gates": list(roads.gates.items()),
                "tunnels": [
                    (*sorted(ends), node, _whole(roads.tunnel(*sorted(ends))))
                    for ends, node in roads.map.under.items()
                ],
            },
            "hidden": [_whole(ring) for ring in roads.rings()],
        }

    def further_rules(self, words: Words) -> dict[str, object]:
        play, rules = self.play, self.rules
        return {
            "starts": list(zip(play.starts, start_names(self.puzzle), strict=False)),
            "barred": [
                (state, self.states_in[to][0], words.phrase(why))
                for cell, to, why in (() if self.allows_wrong_steps else play.barred)
                for state in self.states_in[cell]
                if all(rules.cells[other] != to for other in rules.moves[state])
            ],
            "finds": [
                {
                    "cells": self.states_in[find.cell],
                    "name": words.phrase(find.name),
                    "box": _whole(box_of(find.picture)),
                }
                for find in play.finds
            ],
            "climbs": [
                (state, other)
                for foot, top in play.climbs
                for state in self.states_in[foot]
                for other in rules.moves[state]
                if rules.cells[other] == top
            ],
            "tile": play.shades and _whole(_corners(self.grid) * self.figure.scale),
            "panel": play.panel and _whole(play.panel),
            "signposts": [
                (state, self.states_in[to][0], _whole(outline))
                for cell, to, outline in play.signposts
                for state in self.states_in[cell]
            ],
            "road": play.road,
            "gathers": play.gathers,
            "seal": self.seal(),
            "spelling": self.answers and self.spelling(),
            "rooms": [
                (state, round((radius - self.pitch / 2) * self.steps))
                for cell, radius in _rooms(self.grid, self.pitch * LEAST_ROOM)
                for state in self.states_in[cell]
            ],
        }


def _whole(lengths_pt: ArrayLike) -> list[int]:
    return list(map(int, np.rint(np.multiply(lengths_pt, STEPS_PER_PT)).ravel()))


def _both_ways_and_one(moves: Ints, count: int) -> tuple[Ints, Ints]:
    a, b = moves.T
    has_return = np.isin(b * count + a, a * count + b)
    return moves[has_return & (a < b)], moves[~has_return]


def _doors(grid: Grid, pairs: Ints) -> Floats:
    """Return where the way between each two cells leaves the first: halfway, if they do not touch."""
    doors: Floats = grid.centers[pairs].mean(axis=1)
    touching = grid.touching(pairs)
    doors[touching] = grid.middles(grid.edges_between(pairs[touching]))
    return doors


def _corners(grid: Grid) -> Floats:
    """Return the first cell's corners, in order round its centre and measured from there."""
    corners = grid.points[np.unique(grid.ends[(grid.sides == 0).any(axis=1)])] - grid.centers[0]
    return np.asarray(corners[np.arctan2(*corners.T).argsort()])


def _rooms(grid: Grid, least: float) -> list[tuple[int, float]]:
    """Return the cells that are wider than the rest, each with its radius."""
    radii = grid.nearest_middles(np.arange(grid.inner_count))
    return [(int(cell), float(radii[cell])) for cell in np.flatnonzero(np.isfinite(radii) & (radii >= least))]


def box_of(layers: Sequence[Layer]) -> Box:
    first, *others = (layer.box if isinstance(layer, Inset) else layer.path.box for layer in layers)
    return first.union(*others)


def with_finds_apart(figure: Figure, finds: Sequence[Find]) -> str:
    """Return the inside of an inline SVG, with each find and what it opens in a group to hide."""
    groups = {
        f'data-{part}="{index}"': layers
        for index, find in enumerate(finds)
        for part, layers in (("find", find.picture), ("opens", find.opens))
    }
    apart = [layer for layers in groups.values() for layer in layers]
    rest = [layer for layer in figure.layers if not any(_is_same(layer, other) for other in apart)]
    return _markup(figure, rest) + "".join(
        f"<g {name}>{_markup(replace(figure, backdrop=None), layers)}</g>" for name, layers in groups.items()
    )


def _is_same(a: Layer, b: Layer) -> bool:
    if isinstance(a, Inset) or isinstance(b, Inset):
        return isinstance(a, Inset) and isinstance(b, Inset) and np.allclose(a.box, b.box)
    return (a.color, a.path.ops) == (b.color, b.path.ops) and np.allclose(a.path.points, b.path.points)


def _markup(figure: Figure, layers: Sequence[Layer]) -> str:
    text = svg(replace(figure, layers=tuple(layers), answer=()), inline=True).plain
    return text[text.index(">") + 1 :].removesuffix("</svg>")
