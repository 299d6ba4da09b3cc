"""A search makes the false branches round a route tempting, and keeps their grain like the route's.

A move opens a wall and closes a passage of the loop that this makes, so that part of one branch comes to hang
on another, or on the route. Only those two are valued again. All sums are whole numbers.
"""

from collections.abc import Iterable

from mazebook.core.geometry import snapped
from mazebook.core.rng import Stream
from mazebook.maze.grids.grid import Grid, Links
from mazebook.maze.making.fiendish.route import Pair
from mazebook.maze.solving.effort import SHALLOW, distances_to

DEEPEST = 26
WORTH = [depth // 2 if depth <= SHALLOW else 2 * depth + 2 for depth in range(DEEPEST + 1)]
"""A branch of each depth is worth this. It rises all the way, so that a search can feel its way up."""
AHEAD = 7
"""Where a branch is after so many cells counts as well as where it sets off, since people look ahead."""
BASE_WEIGHT, SETS_OFF, LEADS_ON = 6, 2, 1
"""A branch's weight, and what each end adds for its first cell and for where it leads."""


class Temptation:
    """A false branch is worth more the deeper it is, and more if it seems the better way to a gate."""

    def __init__(self, grid: Grid, route: list[int]) -> None:
        self.to_start, self.to_finish = (distances_to(grid, gate) for gate in (route[0], route[-1]))
        last = len(route) - 1
        self.rivals = {
            cell: (
                self.to_start[route[max(step - 1, 0)]],
                self.to_finish[route[min(step + 1, last)]],
                self.to_start[route[max(step - AHEAD, 0)]],
                self.to_finish[route[min(step + AHEAD, last)]],
            )
            for step, cell in enumerate(route)
        }
        """For each cell of the route, how near the right way is to each gate: at once, and further on."""

    def worth(self, children: Links, fork: int, first: int) -> int:
        """Return the worth of the branch that leaves the route at `fork`."""
        depth, level, ahead = 0, [first], [first]
        while level and depth < DEEPEST:
            depth += 1
            if depth == AHEAD:
                ahead = level
            below = children[level[0]]
            for cell in level[1:]:
                below = below + children[cell]
            level = below
        to_start, to_finish = self.to_start, self.to_finish
        back, on, far_back, far_on = self.rivals[fork]
        sets_off = (to_start[first] < back) + (to_finish[first] < on)
        leads_on = (to_start[ahead[0]] < far_back) + (to_finish[ahead[0]] < far_on)
        return WORTH[depth] * (BASE_WEIGHT + SETS_OFF * sets_off + LEADS_ON * leads_on)


CORRIDOR, BEND, FORK, DEAD_END = range(4)
PRICE_STEPS = {FORK: 6, BEND: 3}


class Texture:
    """Prices keep the false branches looking like the route, so that no one can tell it by its grain."""

    def __init__(self, grid: Grid, route: list[int]) -> None:
        self.points: list[list[int]] = snapped(grid.centers, 256).tolist()
        self.ways_on = {cell: (route[step - 1], route[step + 1]) for step, cell in enumerate(route[1:-1], 1)}
        self.bends: dict[tuple[int, int, int], int] = {}
        self.prices = [0] * 4
        """Of a cell off the route, by its look."""

    def cost(self, parent: list[int], children: Links, cells: Iterable[int]) -> int:
        total = 0
        for cell in cells:
            if parent[cell] >= 0:
                total += self.prices[self._look(parent[cell], cell, children[cell])]
        return total

    def steer(self, parent: list[int], children: Links) -> None:
        """Raise the price of what is more common off the route than on it, and lower that of the rest."""
        on = [
            self._look(before, cell, [after, *children[cell]])
            for cell, (before, after) in self.ways_on.items()
        ]
        off = [self._look(above, cell, children[cell]) for cell, above in enumerate(parent) if above >= 0]
        among = {
            FORK: (len(on), len(off)),
            BEND: tuple(each.count(BEND) + each.count(CORRIDOR) for each in (on, off)),
        }
        for look, (all_on, all_off) in among.items():
            is_common = off.count(look) * all_on > on.count(look) * all_off
            self.prices[look] += PRICE_STEPS[look] * (1 if is_common else -1)

    def _look(self, before: int, cell: int, onward: list[int]) -> int:
        if len(onward) != 1:
            return FORK if onward else DEAD_END
        if (way := (before, cell, onward[0])) not in self.bends:
            (ax, ay), (x, y), (bx, by) = (self.points[each] for each in way)
            along = (x - ax) * (bx - x) + (y - ay) * (by - y)
            across = (x - ax) * (by - y) - (y - ay) * (bx - x)
            self.bends[way] = BEND if abs(across) * 3 > along else CORRIDOR
        return self.bends[way]


MOVES_PER_CELL = 60
ROUNDS = 28
HEAT = 90
"""A move may lose this much in the first round, and nothing by the last."""
REACH = 12
"""The wall that opens and the passage that closes are at most this many cells apart."""
NONE = -1


class Branches:
    """Every cell off the route has a parent that is nearer to it. A branch goes by its first cell."""

    def __init__(self, grid: Grid, links: Links, route: list[int]) -> None:
        self.route, self.temptation, self.texture = route, Temptation(grid, route), Texture(grid, route)
        self.parent = [NONE] * len(links)
        self.children: Links = [[] for _ in links]
        reached, seen = route.copy(), set(route)
        for cell in reached:
            for other in links[cell]:
                if other not in seen:
                    seen.add(other)
                    reached.append(other)
                    self.parent[other] = cell
                    self.children[cell].append(other)
        self.worth = {first: self._valued(first) for cell in route for first in self.children[cell]}

    def _valued(self, first: int) -> int:
        return self.temptation.worth(self.children, self.parent[first], first)

    def improve(self, walls: list[Pair], fixed: set[Pair], random: Stream) -> None:
        """Run the search.

        `walls` may open, from their first cell to their second, and `fixed` passages stay.
        """
        moves = (len(self.parent) - len(self.route)) * MOVES_PER_CELL // ROUNDS
        for rounds_left in reversed(range(ROUNDS if walls else 0)):
            heat = HEAT * rounds_left // ROUNDS
            for _ in range(moves):
                cell, other = walls[int(random() * len(walls))]
                if self.parent[cell] != other and self.parent[other] != cell:
                    self._try(cell, other, fixed, int(random() * REACH), int(random() * heat))
            self.texture.steer(self.parent, self.children)

    def _to_route(self, cell: int) -> list[int]:
        """Return the cells from this one up to its branch's first, or nothing on the route."""
        parent, chain = self.parent, []
        while parent[cell] >= 0:
            chain.append(cell)
            cell = parent[cell]
        return chain

    def _try(self, cell: int, onto: int, fixed: set[Pair], reach: int, allowed_loss: int) -> None:
        parent, children, worth = self.parent, self.children, self.worth
        chain, host = self._to_route(cell), self._to_route(onto)
        giver, taker = chain[-1], host[-1] if host else cell
        if host and giver == taker:
            while chain and host and chain[-1] == host[-1]:
                del chain[-1], host[-1]
        del chain[reach + 1 :]
        if not chain or (chain[-1], parent[chain[-1]]) in fixed:
            return
        ends = dict.fromkeys((cell, onto, chain[-1], old_parent := parent[chain[-1]]))
        gain = self.texture.cost(parent, children, ends) - worth[giver]
        if taker != giver and parent[onto] >= 0:
            gain -= worth[taker]
        self._hang(chain, onto)
        after = {taker: self._valued(taker)}
        if giver != taker and giver != chain[-1]:
            after[giver] = self._valued(giver)
        gain += sum(after.values()) - self.texture.cost(parent, children, ends)
        if gain < -allowed_loss:
            self._hang(chain[::-1], old_parent)
        else:
            del worth[giver]
            worth.update(after)

    def _hang(self, chain: list[int], onto: int) -> None:
        """Turn the chain round, so that it hangs by its first cell and no longer by its last."""
        parent, children = self.parent, self.children
        for cell in chain:
            children[parent[cell]].remove(cell)
            children[onto].append(cell)
            parent[cell] = onto
            onto = cell

    def passages(self) -> list[Pair]:
        """Return the passages off the route."""
        return [(cell, above) for cell, above in enumerate(self.parent) if above >= 0]
