"""What the site says about each generator and solver."""

from dataclasses import dataclass
from inspect import getdoc, getmodule

from mazebook.generators.registry import GENERATORS

LIVE = ("dfs", "hunt-and-kill", "origin-shift", "solution-first", "prim", "kruskal")
"""The generators that the site's JavaScript has. It replays the others."""


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    method: str
    look: str

    @property
    def live(self) -> bool:
        return self.name in LIVE


_WRITTEN = (
    Lesson(
        "dfs",
        "Depth-first",
        "Walk at random into rooms that you have not seen. When stuck, back up to the last one that still "
        "has an unseen neighbour. The white thread is the way back.",
        "Long winding corridors, few dead ends and a long solution.",
    ),
    Lesson(
        "hunt-and-kill",
        "Hunt-and-kill",
        "Walk at random until stuck. Then hunt, from the top, for the first unseen room beside the maze, "
        "join it and walk on.",
        "As winding as depth-first, with a shorter solution.",
    ),
    Lesson(
        "origin-shift",
        "Origin shift",
        "Begin with a dull maze in which every room points toward one origin. Move the origin, the white "
        "dot, at random, rewiring as it goes, until it has been everywhere.",
        "Every possible maze is equally likely.",
    ),
    Lesson(
        "solution-first",
        "Solution first",
        "Lay one wandering route from start to finish. Then grow false trails from it until no room is left.",
        "A long solution. Its wrong turns tempt no more than those of depth-first search.",
    ),
    Lesson(
        "prim",
        "Prim’s",
        "Start in one room. Again and again, open a random door from the maze to a room outside it.",
        "Many short dead ends and a direct solution.",
    ),
    Lesson(
        "kruskal",
        "Kruskal’s",
        "Go through all the doors in random order, and open each one that joins two separate regions.",
        "An even texture of short dead ends.",
    ),
    Lesson(
        "multi-head",
        "Multi-head",
        "Dig depth-first, but for fifteen rooms at most. Each new room joins a queue, and takes its own turn "
        "to dig.",
        "Corridors that wind but branch often.",
    ),
    Lesson(
        "wilson",
        "Wilson’s",
        "The maze begins as one room, ringed here. From a room outside it, wander until you meet it. Rub out "
        "the loops in your walk and carve what is left.",
        "Slow to start and quick to finish. Every maze is equally likely.",
    ),
    Lesson(
        "aldous-broder",
        "Aldous-Broder",
        "Wander with no plan at all, and open a door whenever you enter a room for the first time.",
        "Quick to start and slow to finish. Every maze is equally likely.",
    ),
    Lesson(
        "growing-tree",
        "Growing tree",
        "Keep a list of rooms that can still grow. Toss a coin to grow from the newest or from any of them.",
        "Halfway between depth-first and Prim’s.",
    ),
    Lesson(
        "eller",
        "Eller’s",
        "Work a row at a time. Join some neighbours, then carry every region down at least once. The last "
        "row joins them all.",
        "Much like Kruskal’s, though it only ever looks at one row.",
    ),
    Lesson(
        "sidewinder",
        "Sidewinder",
        "Carve a run of random length to the right, then open one of its rooms upward.",
        "An open top row, and a solution that never turns back up.",
    ),
    Lesson(
        "binary-tree",
        "Binary tree",
        "In each room, toss a coin to open the door above or the door to the right.",
        "Two open sides and a strong diagonal grain.",
    ),
    Lesson(
        "division",
        "Recursive division",
        "Open every door. Split the hall by a wall with one gap in it, then do the same to each half.",
        "Long straight walls, and rooms within rooms.",
    ),
)

SOLVERS = (
    Lesson(
        "breadth-first",
        "Breadth-first",
        "Flood the maze from the start: every room one move away, then every room two moves away, and so on.",
        "Finds the route with the fewest moves.",
    ),
    Lesson(
        "bidirectional",
        "Bidirectional",
        "Flood from both ends by turns, and stop as soon as the two fronts meet.",
        "Just as few moves, usually with less searching.",
    ),
    Lesson(
        "dijkstra",
        "Dijkstra’s",
        "Always go on from the room that is nearest to the start, measuring the passages as they are drawn.",
        "Finds the shortest line, even if it takes more moves.",
    ),
)


def lesson(generator: str) -> Lesson:
    """A generator with no lesson written for it is explained by its docstrings."""
    for written in _WRITTEN:
        if written.name == generator:
            return written
    steps = GENERATORS[generator].steps
    return Lesson(generator, generator.capitalize(), getdoc(steps) or "", getdoc(getmodule(steps)) or "")


def lessons() -> list[Lesson]:
    return [lesson(name) for name in GENERATORS]
