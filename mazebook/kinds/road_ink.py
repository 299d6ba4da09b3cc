"""This tells the proof where to look in a picture of roads.

What is joined to what comes from the puzzle. The picture is asked only where each place has gone.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from math import inf
from typing import Any

from mazebook.core.geometry import Box
from mazebook.kinds.ink import Exhibit, ExpectedInk, ExpectedRoads
from mazebook.maze.draw.figure import Layer, Paint
from mazebook.maze.draw.marks import Mark
from mazebook.maze.draw.walls import solved_marks, trail_layers
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.worlds import signs
from mazebook.maze.worlds.picture import RoadDrawing

TUCKED_AWAY = 0.07
"""A verge or a neighbour may lap over this share of a thing that is to be found."""


def expected_on_roads(drawing: RoadDrawing[Any], marks: Sequence[Mark], is_answer: bool) -> ExpectedInk:
    puzzle, roads, zoom = drawing.puzzle, drawing.roads, drawing.sizes.zoom
    figure, actors = drawing.picture(marks), [*drawing.zoomed(drawing.actors())]
    letters, collected = (
        trail_layers(drawing, drawing.centers, drawing.ways.surface) if puzzle.trail else ([], [])
    )
    overprints: list[Layer] = [*(layer for mark in marks for layer in mark.layers), *letters]
    if is_answer:
        overprints += [*solved_marks(marks), *collected]
    start = next(nodes for nodes in roads.starts if nodes[-1] == puzzle.start.cell)
    (leg,) = puzzle.legs
    expected = ExpectedRoads(
        lanes={nodes: roads.line(nodes, False, False).flattened(12)[0] * zoom for nodes in _lanes(drawing)},
        bridges=[(deck, roads.under[frozenset(ends)]) for deck, *ends in puzzle.maze.crossings],
        gates=[*(nodes[0] for nodes in roads.starts), roads.finish[-1]],
        route=[*start[:-1], *roads.nodes_along(leg.tolist()), *roads.finish[1:]],
        detours=[roads.nodes_along(way.tolist()) for way in puzzle.detours],
        widenings=[ring * zoom for ring in drawing.composition.places.flattened(12)],
        road_pt=drawing.sizes.corridor_pt,
        edge_pt=drawing.sizes.wall_pt,
        finest_pt=min(drawing.sizes.wall_pt, drawing.pen.line_pt * zoom if puzzle.maze.crossings else inf),
        surface=drawing.ways.surface,
        edge=drawing.ways.edge,
        line_colors=(drawing.look.palette.answer, drawing.look.palette.detour)[: 2 if puzzle.detours else 1],
        paving=[*drawing.zoomed(drawing.ways.marks)],
        overprints=overprints,
        rings=[*drawing.zoomed(drawing.found())] if is_answer else (),
        actors=actors,
    )
    under_the_answer = [
        *_ends(drawing, actors),
        *(Exhibit(mark.what, mark.layers, mark.box) for mark in marks),
        *_trail(drawing, letters),
        *_strip(drawing),
    ]
    if not is_answer:
        return ExpectedInk(roads=expected, exhibits=[*under_the_answer, *_words(drawing), *_hidden(drawing)])
    on_top = [
        *(Exhibit(mark.what, mark.solved or mark.layers, mark.box) for mark in marks if mark.on_route),
        *_trail(drawing, collected, puzzle.solution.tolist()),
        *_rings(drawing),
    ]
    covered = (each._replace(under=figure.answer) for each in under_the_answer)
    return ExpectedInk(roads=expected, exhibits=[*covered, *on_top])


def _lanes(drawing: RoadDrawing[WalledPuzzle]) -> Iterator[tuple[int, int, int]]:
    """Yield each way through each node, as the nodes before it, at it and after it. An end comes twice."""
    roads, around = drawing.roads, dict[int, list[int]]()
    passages = map(roads.nodes_along, drawing.puzzle.maze.passages.tolist())
    for nodes in (*passages, *roads.starts, roads.finish):
        for one, other in pairwise(nodes):
            around.setdefault(one, []).append(other)
            around.setdefault(other, []).append(one)
    for node, others in around.items():
        for before, after in combinations(others if len(others) > 1 else [*others, node], 2):
            yield before, node, after


def _printed(drawing: RoadDrawing[WalledPuzzle], box: Box) -> Box:
    return Box(*(side * drawing.sizes.zoom for side in box))


def _ends(drawing: RoadDrawing[WalledPuzzle], actors: Sequence[Paint]) -> Iterator[Exhibit]:
    parts = drawing.composition
    yield from (Exhibit("the hero", actors, _printed(drawing, each.box)) for each in parts.heroes)
    if parts.goal:
        yield Exhibit("the goal", actors, _printed(drawing, parts.goal.box))


def _words(drawing: RoadDrawing[WalledPuzzle]) -> Iterator[Exhibit]:
    """Yield a label for each start and for the finish, painted afresh with the word that it must have."""
    start, finish = (word.upper() for word in drawing.look.words)
    labels = drawing.composition.labels
    words = [start] if len(drawing.puzzle.starts) == 1 else [each.word for each in labels[:-1]]
    for word, label in zip((*words, finish), labels, strict=True):
        color = signs.FINISH_COLOR if label is labels[-1] else signs.START_COLOR
        layers = signs.label(word, drawing.look.face, label.box, color, drawing.pen, label.points)
        yield Exhibit(f'the label "{word}"', [*drawing.zoomed(layers)], _printed(drawing, label.box))


def _trail(
    drawing: RoadDrawing[WalledPuzzle], letters: Sequence[Layer], among: Sequence[int] | None = None
) -> Iterator[Exhibit]:
    side_pt = drawing.sizes.corridor_pt
    for place, text in drawing.puzzle.trail.items():
        if among is None or place in among:
            window = Box.centered(drawing.centers[place].tolist(), side_pt, side_pt)
            yield Exhibit(f'the "{text}" of the trail', letters, window)


def _strip(drawing: RoadDrawing[WalledPuzzle]) -> Iterator[Exhibit]:
    if drawing.composition.hidden and drawing.plan.strip:
        layers = [*drawing.zoomed(drawing.strip())]
        yield Exhibit("the strip of things to find", layers, _printed(drawing, drawing.plan.strip))


def _hidden(drawing: RoadDrawing[WalledPuzzle]) -> Iterator[Exhibit]:
    for prop in (each for found in drawing.composition.hidden for each in found):
        layers = [*drawing.zoomed(prop.painted(drawing.pen).layers)]
        yield Exhibit("a thing to find", layers, _printed(drawing, prop.box), may_lose=TUCKED_AWAY)


def _rings(drawing: RoadDrawing[WalledPuzzle]) -> Iterator[Exhibit]:
    layers = [*drawing.zoomed(drawing.found())]
    for prop in (each for found in drawing.composition.hidden for each in found):
        window = prop.box.grown(prop.side_pt * 0.3)
        yield Exhibit("the ring round a thing to find", layers, _printed(drawing, window))
