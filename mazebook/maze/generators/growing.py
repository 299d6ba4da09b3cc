"""These generators grow a maze outward, or in pieces, on any graph."""

from heapq import heappop, heappush
from itertools import islice, pairwise
from typing import Any

from mazebook.core.disjoint import unite
from mazebook.core.rng import Stream, pick, shuffle
from mazebook.maze.generators.steps import OPEN, Graph, Steps
from mazebook.maze.grids.grid import Links


def dfs(graph: Graph, random: Stream) -> Steps:
    """Carve depth first, which gives long winding corridors, few dead ends and a long solution."""
    return grow(graph.neighbors, 0, [True] * len(graph.neighbors), random)


def dfs_parents(graph: Graph, random: Stream) -> list[int]:
    """Return the same maze as the cell that each was reached from, which is twice as quick to find."""
    neighbors, cell, forks = graph.neighbors, 0, list[int]()
    parent: list[Any] = [0] + [None] * (len(neighbors) - 1)
    while True:
        first = choices = None
        for other in neighbors[cell]:
            if parent[other] is None:
                if first is None:
                    first = other
                elif choices is None:
                    choices = [first, other]
                else:
                    choices.append(other)
        if choices:
            first = choices[int(random() * len(choices))]
            forks.append(cell)
        if first is not None:
            parent[first] = cell
            cell = first
        elif forks:
            cell = forks.pop()
        else:
            return parent


def grow(neighbors: Links, cell: int, free: list[bool], random: Stream) -> Steps:
    """Carve from `cell` into every free cell that it can reach. A forced move draws no number."""
    free[cell] = False
    forks: list[int] = []
    while True:
        # A plain loop: before Python 3.12 a comprehension costs a call, a third of the time here.
        choices = []
        for other in neighbors[cell]:
            if free[other]:
                choices.append(other)
        if not choices:
            if not forks:
                return
            cell = forks.pop()
            continue
        if len(choices) == 1:
            other = choices[0]
        else:
            other = choices[int(random() * len(choices))]
            forks.append(cell)
        free[other] = False
        yield OPEN, cell, other
        cell = other


def hunt_and_kill(graph: Graph, random: Stream) -> Steps:
    """Walk until stuck, then go on from the first free cell that touches the maze."""
    neighbors = graph.neighbors
    free = [True] * len(neighbors)
    touching: list[int] = []  # a heap, so that the hunt never scans
    cell = int(random() * len(neighbors))
    while True:
        free[cell] = False
        if choices := [other for other in neighbors[cell] if free[other]]:
            chosen = choices.pop(int(random() * len(choices)))
            for other in choices:
                heappush(touching, other)
            yield OPEN, cell, chosen
            cell = chosen
            continue
        while not free[cell]:
            if not touching:
                return
            cell = heappop(touching)
        yield OPEN, pick(random, [other for other in neighbors[cell] if not free[other]]), cell


RUN = 15


def multi_head(graph: Graph, random: Stream) -> Steps:
    """Make many short depth-first runs. Each head grows by at most RUN cells, which become heads too."""
    neighbors = graph.neighbors
    free = [True] * len(neighbors)
    heads = [int(random() * len(neighbors))]
    for head in heads:
        grew = 0
        for step in islice(grow(neighbors, head, free, random), RUN):
            grew += 1
            heads.append(step[2])
            yield step
        if grew == RUN:
            heads.append(head)  # it was cut short, and may be the only way into a cell beside it


NEWEST = 0.5


def growing_tree(graph: Graph, random: Stream) -> Steps:
    """Grow from the newest active cell half of the time, and otherwise from any."""
    neighbors = graph.neighbors
    free = [True] * len(neighbors)
    active = [int(random() * len(neighbors))]
    free[active[0]] = False
    while active:
        index = -1 if random() < NEWEST else int(random() * len(active))
        cell = active[index]
        if choices := [other for other in neighbors[cell] if free[other]]:
            other = pick(random, choices)
            free[other] = False
            active.append(other)
            yield OPEN, cell, other
        else:
            del active[index]


def solution_first(graph: Graph, random: Stream) -> Steps:
    """Carve one long route from gate to gate, and then the rest."""
    neighbors = graph.neighbors
    came_from = {}
    for _, cell, other in grow(neighbors, graph.start, [True] * len(neighbors), random):
        came_from[other] = cell
        if other == graph.finish:
            break
    route = [graph.finish]
    while route[-1] != graph.start:
        route.append(came_from[route[-1]])
    route.reverse()

    free = [True] * len(neighbors)
    for cell in route:
        free[cell] = False
    for cell, other in pairwise(route):
        yield OPEN, cell, other
    # Each growth fills a whole pocket, and every pocket touches the route.
    shuffle(random, route)
    for cell in route:
        yield from grow(neighbors, cell, free, random)


def prim(graph: Graph, random: Stream) -> Steps:
    """Open a random edge of the frontier, which gives many short dead ends and a direct solution."""
    neighbors = graph.neighbors
    free = [True] * len(neighbors)
    first = int(random() * len(neighbors))
    free[first] = False
    frontier = [(OPEN, first, other) for other in neighbors[first]]
    while frontier:
        index = int(random() * len(frontier))  # rng.take, written out to save the call
        step = frontier[index]
        frontier[index] = frontier[-1]
        frontier.pop()
        cell = step[2]
        if free[cell]:
            free[cell] = False
            yield step
            for other in neighbors[cell]:
                if free[other]:
                    frontier.append((OPEN, cell, other))


def kruskal(graph: Graph, random: Stream) -> Steps:
    """Open shuffled edges wherever they join two separate regions."""
    edges = [(OPEN, a, b) for a, around in enumerate(graph.neighbors) for b in around if a < b]
    shuffle(random, edges)
    leaders = list(range(len(graph.neighbors)))
    for step in edges:
        if unite(leaders, step[1], step[2]):
            yield step
