"""The false branches round a route, and the search that makes them tempting.

A move opens a wall and closes a passage of the loop that this makes, so that part of one branch comes to hang
on another, or on the route. Only those two are valued again. All sums are whole numbers.
"""

from mazebook.core.rng import Stream
from mazebook.maze.grids.grid import Grid, Links
from mazebook.maze.making.fiendish.bridges import Pair
from mazebook.maze.making.fiendish.temptation import Temptation
from mazebook.maze.making.fiendish.texture import Texture

MOVES_PER_CELL = 60
ROUNDS = 28
HEAT = 90
"""The most that a move may lose in the first round. It falls to nothing by the last."""
REACH = 12
"""The most cells between the wall that opens and the passage that closes."""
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
        """`walls` may open, from their first cell to their second, and `fixed` passages must stay."""
        moves = (len(self.parent) - len(self.route)) * MOVES_PER_CELL // ROUNDS
        for rounds_left in reversed(range(ROUNDS if walls else 0)):
            heat = HEAT * rounds_left // ROUNDS
            for _ in range(moves):
                cell, other = walls[int(random() * len(walls))]
                if self.parent[cell] != other and self.parent[other] != cell:
                    self._try(cell, other, fixed, int(random() * REACH), int(random() * heat))
            self.texture.steer(self.parent, self.children)

    def _to_route(self, cell: int) -> list[int]:
        """From this cell up to its branch's first; empty on the route."""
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
        """Those off the route."""
        return [(cell, above) for cell, above in enumerate(self.parent) if above >= 0]
