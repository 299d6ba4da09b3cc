"""This module chooses which arrows leave each box, and which of them is right.

An arrow runs through a gap: that between two boxes side by side, or that where four boxes' corners meet. A
gap holds one arrow, so none cross and no two boxes are joined twice. Every wrong arrow of the route leads off
it, to boxes whose right answers soon end. Many such layouts are drawn, and the one is kept whose lines say
least about the route.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import pairwise, product
from math import fsum, inf
from typing import NamedTuple

from mazebook.core.rng import Stream, pick, shuffle
from mazebook.maze.grids.grid import Links
from mazebook.maze.solving.states import StateGraph

FEWEST_EXITS = 2
LONGEST_STRAY = 3
"""After a slip, right answers lead through no more boxes than this."""
LONGEST_SHARE = 0.62
"""The route asks no more than this share of the questions, or too few boxes would be left to slip into."""
MOST_LENGTHS = 5
TRIES_PER_STEP = 25
BOXES_DRAWN = 560
"""The layouts that one is chosen from have this many boxes in all."""
FEWEST_WITH_A_FLAW = 30
"""A layout with a grave flaw is kept only if it is the best of at least this many."""
MOST_WALKS = 2000
LUCK = 3
GRAVE = 20
"""A layout gives this much away if its lines alone nearly show the route."""


class Lattice(NamedTuple):
    columns: int
    gaps: list[dict[int, int]]
    """Each box has the number of the gap that leads to each of the boxes round it."""

    def is_slanted(self, cell: int, to: int) -> bool:
        return cell % self.columns != to % self.columns and cell // self.columns != to // self.columns

    def apart(self, cell: int, to: int) -> int:
        return abs(cell % self.columns - to % self.columns) + abs(cell // self.columns - to // self.columns)


@cache
def lattice_of(columns: int, rows: int) -> Lattice:
    """Return the gaps of so many boxes. Each is numbered by the point halfway along its arrow."""
    places = list(product(range(rows), range(columns)))
    return Lattice(
        columns,
        [
            {
                to: (row + down) * 2 * columns + column + across
                for to, (down, across) in enumerate(places)
                if max(abs(row - down), abs(column - across)) == 1
            }
            for row, column in places
        ],
    )


def route_lengths(boxes: int) -> range:
    """Return how many questions a route may ask. The finish is a box too, and has none."""
    return range(boxes // 2, max(boxes // 2 + 1, round((boxes - 1) * LONGEST_SHARE)) + 1)[:MOST_LENGTHS]


def _walk(lattice: Lattice, steps: int, random: Stream) -> list[int] | None:
    """Return a route from the top row, each of whose boxes has a free gap to one that is not on it.

    The route grows at its end or bulges in its middle, so it cannot wall itself in.
    """
    gaps, route = lattice.gaps, [int(random() * lattice.columns)]
    is_on, taken = [cell == route[0] for cell in range(len(gaps))], set[int]()

    def can_slip(cell: int) -> bool:
        return any(not is_on[to] and gap not in taken for to, gap in gaps[cell].items())

    for _ in range(TRIES_PER_STEP * steps):
        at = len(route) if random() < 0.75 else 1 + int(random() * len(route))
        beside, added = route[at - 1 : at + 1], pick(random, [*gaps[route[at - 1]]])
        if is_on[added] or any(each not in gaps[added] or gaps[added][each] in taken for each in beside):
            continue
        # The gap between two boxes of the route is lost to all other arrows, and gaps are scarce.
        lost = sum(is_on[to] and to not in beside and not lattice.is_slanted(added, to) for to in gaps[added])
        # Few gaps are lost along the rim, so a route would cling to it unless it were held off.
        if random() > (0.15 if lost else 1) * (1 if len(gaps[added]) == 8 else 0.7):
            continue
        changed = {gaps[added][each] for each in beside} ^ {gaps[a][b] for a, b in pairwise(beside)}
        taken ^= changed
        is_on[added] = True
        if all(can_slip(cell) for cell in (added, *gaps[added]) if is_on[cell]):
            route.insert(at, added)
            if len(route) > steps:
                return route
        else:
            taken ^= changed
            is_on[added] = False
    return None


class Arrows(NamedTuple):
    route: list[int]
    exits: Links
    """Each box's arrows point to these boxes."""
    right: dict[int, int]
    """The right answer leads from each of these boxes to this one. The others are dead ends."""


class Manner(NamedTuple):
    """A quiz's manner is what its questions and its pupils allow."""

    most_exits: int
    has_few_answers: bool
    """Its questions have one wrong answer each, so a dead end would stand out by its single arrow."""


def _wrong_exits(lattice: Lattice, route: list[int], most_exits: int, random: Stream) -> Links:
    """Give each box its arrows, but for the route's own. They go first where few arrows enter."""
    gaps, is_on = lattice.gaps, set(route)
    own = {gaps[cell][to] for cell, to in pairwise(route)}
    others = [cell for cell in range(len(gaps)) if cell not in is_on]
    shuffle(random, others)
    ways = [
        [to for to, gap in around.items() if gap not in own and not (cell in is_on and to in is_on)]
        for cell, around in enumerate(gaps)
    ]
    ways[route[-1]] = []
    entered = Counter({**dict.fromkeys(route[1:-1], 0.6), route[0]: 3, route[-1]: -0.5})
    held: dict[int, tuple[int, int]] = {}

    def added(cell: int, asked: set[int]) -> bool:
        """Find a gap for one more arrow, if need be by moving the arrow that is in it."""
        wanted = sorted(ways[cell], key=lambda to: (gaps[cell][to] in held, entered[to] + random()))
        for to in wanted:
            if (gap := gaps[cell][to]) in asked or (gap in held and held[gap][0] == cell):
                continue
            asked.add(gap)
            if (other := held.get(gap)) and not added(other[0], asked):
                continue
            if other:
                entered[other[1]] -= 1
            held[gap] = cell, to
            entered[to] += 1
            return True
        return False

    for cell in (*route[:-1], *others * FEWEST_EXITS):
        added(cell, set())
    counts = Counter([*route, *(cell for cell, _ in held.values())])
    spare = [(cell, to) for cell in (*route, *others) for to in ways[cell]]
    shuffle(random, spare)
    for cell, to in spare:
        if entered[to] < 1 and counts[cell] < most_exits and gaps[cell][to] not in held:
            held[gaps[cell][to]] = cell, to
            entered[to] += 1
            counts[cell] += 1
    exits: Links = [[] for _ in gaps]
    for cell, to in held.values():
        exits[cell].append(to)
    return exits


def _with_strays(route: list[int], exits: Links, manner: Manner, random: Stream) -> dict[int, int]:
    """Return each box's right arrow. Off the route it has one only if no slip could then go far."""
    right, step = dict(pairwise(route)), {cell: at for at, cell in enumerate(route)}
    slips = [(at, to) for at, cell in enumerate(route) for to in exits[cell] if to not in step]

    def ends_soon(at: int, cell: int) -> bool:
        for _ in range(LONGEST_STRAY):
            if cell not in right:
                return True
            if (cell := right[cell]) in step:
                return step[cell] <= at
        return False

    for cell, ways in enumerate(exits):
        if cell not in step and (manner.has_few_answers or manner.most_exits > FEWEST_EXITS):
            for to in (each for each in ways if manner.has_few_answers or each not in step):
                right[cell] = to
                if all(ends_soon(*slip) for slip in slips):
                    break
                del right[cell]
    return right


def _lean(clues: Iterable[list[int]]) -> float:
    """Return by how many boxes a guess that goes by a clue beats chance, or falls short of it."""
    total = 0.0
    for right, *wrong in clues:
        for each in wrong:
            total += ((right > each) - (right < each)) / len(wrong)
    return total


def _given_away(lattice: Lattice, route: list[int], exits: Links) -> float:
    """Return how much the lines tell someone who reads no question, from the start or from the finish."""

    def nearness(end: int, _: int, to: int) -> int:
        return -lattice.apart(to, end)

    start, finish = route[0], route[-1]
    lines = StateGraph(exits, range(len(exits)), start, finish)
    entrances, shortest = lines.moves_back, len(lines.route())
    total: float = GRAVE * ((len(entrances[finish]) < 2) + (shortest == len(route)))
    # A box that offers no choice, or that no arrow enters, is plainly off the route.
    total += 3 * GRAVE * sum(len(each) < FEWEST_EXITS for cell, each in enumerate(exits) if cell != finish)
    total += GRAVE * sum(not each for cell, each in enumerate(entrances) if cell != start)
    total += 5 * (shortest < 4)
    # Where only one arrow enters, the way back is plain. That matters most near the finish.
    total += fsum(3 / back for back, cell in enumerate(route[-2:0:-1], 1) if len(entrances[cell]) < 2)
    for line, ways, weight in (route, exits, 3), (route[::-1], entrances, 1):
        forks = {cell: [to, *(each for each in ways[cell] if each != to)] for cell, to in pairwise(line)}
        clues: list[Callable[[int, int], int]] = [
            lattice.is_slanted,
            lambda _, to: len(entrances[to]),
            lambda _, to: len(exits[to]),
            lambda _, to: len(lattice.gaps[to]),
            partial(nearness, line[-1]),
        ]
        for clue in clues:
            lean = _lean([clue(cell, to) for to in ahead] for cell, ahead in forks.items())
            total += lean * lean / len(route) * weight
    return total


def laid_out(lattice: Lattice, steps: int, manner: Manner, random: Stream) -> Arrows:
    """Return the layout that gives least away, of those whose routes ask so many questions."""
    best, least, enough = None, inf, BOXES_DRAWN // len(lattice.gaps)
    walks = (_walk(lattice, steps, random) for _ in range(MOST_WALKS))
    for drawn, route in enumerate(filter(None, walks), 1):
        exits = _wrong_exits(lattice, route, manner.most_exits, random)
        for cell, to in pairwise(route):
            exits[cell].append(to)
        # Without some luck, the few best routes of a small quiz would come again and again.
        if (given := _given_away(lattice, route, exits) + random() * LUCK) < least:
            right = _with_strays(route, exits, manner, random)
            if manner.has_few_answers:
                given += 4 * (len(exits) - 1 - len(right))
            if given < least:
                best, least = Arrows(route, exits, right), given
        if drawn >= (enough if least < GRAVE else max(3 * enough, FEWEST_WITH_A_FLAW)):
            break
    assert best, "one walk in fifty succeeds at the largest size, and more at any other"
    return best
