"""Every generator is listed here by name."""

from collections.abc import Callable
from dataclasses import dataclass

from mazebook.core.rng import Stream
from mazebook.maze.generators.growing import (
    dfs,
    dfs_parents,
    growing_tree,
    hunt_and_kill,
    kruskal,
    multi_head,
    prim,
    solution_first,
)
from mazebook.maze.generators.rows import binary_tree, divided, division, eller, sidewinder
from mazebook.maze.generators.steps import Graph, Steps, replay
from mazebook.maze.generators.uniform import aldous_broder, origin_shift, wilson
from mazebook.maze.grids.grid import Links


@dataclass(frozen=True)
class Generator:
    steps: Callable[[Graph, Stream], Steps]
    aliases: tuple[str, ...] = ()
    needs_rows: bool = False
    needs_gates: bool = False
    uniform: bool = False
    shortcut: Callable[[Graph, Stream], Links] | None = None
    """This is a quicker way to the maze that `steps` add up to."""
    parents: Callable[[Graph, Stream], list[int]] | None = None
    """This is quicker still, for a sample that is only graded. It gives each cell's next step toward cell 0.
    """

    def carve(self, graph: Graph, random: Stream) -> Links:
        if self.shortcut:
            return self.shortcut(graph, random)
        return replay(self.steps(graph, random), len(graph.neighbors))


GENERATORS = {
    "dfs": Generator(
        dfs,
        ("backtracker", "backtracking", "recursive-backtracker", "depth-first", "depth-first-search"),
        parents=dfs_parents,
    ),
    "hunt-and-kill": Generator(hunt_and_kill, ("hunt-kill", "hunt")),
    "origin-shift": Generator(origin_shift, uniform=True),
    "solution-first": Generator(solution_first, ("path-first",), needs_gates=True),
    "multi-head": Generator(multi_head, ("multi-head-dfs",)),
    "prim": Generator(prim, ("prims",)),
    "kruskal": Generator(kruskal, ("kruskals", "dsu", "union-find")),
    "wilson": Generator(wilson, ("wilsons",), uniform=True),
    "aldous-broder": Generator(aldous_broder, uniform=True),
    "growing-tree": Generator(growing_tree),
    "eller": Generator(eller, ("ellers",), needs_rows=True),
    "sidewinder": Generator(sidewinder, needs_rows=True),
    "binary-tree": Generator(binary_tree, ("binary",), needs_rows=True),
    "division": Generator(division, ("recursive-division",), needs_rows=True, shortcut=divided),
}
