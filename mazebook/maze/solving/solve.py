"""These searches find shortest routes."""

from mazebook.maze.grids.grid import Links

UNSEEN = -1


def search(links: Links, root: int) -> tuple[list[int], list[int]]:
    """Search breadth first.

    Return the cells in the order found, and each one's parent. The root is its own.
    """
    parent = [UNSEEN] * len(links)
    parent[root] = root
    order = [root]
    for cell in order:
        for other in links[cell]:
            if parent[other] < 0:
                parent[other] = cell
                order.append(other)
    return order, parent


def to_root(parent: list[int] | dict[int, int], cell: int) -> list[int]:
    route = [cell]
    while parent[cell] != cell:
        cell = parent[cell]
        route.append(cell)
    return route


def distances(links: Links, root: int) -> list[int]:
    order, parent = search(links, root)
    steps = [0] * len(links)
    for cell in order[1:]:
        steps[cell] = steps[parent[cell]] + 1
    return steps


def solve(links: Links, start: int, finish: int) -> list[int]:
    """Return a shortest route with both its ends, or nothing. The search runs from the finish."""
    _, parent = search(links, finish)
    return to_root(parent, start) if parent[start] != UNSEEN else []


def solve_from_both_ends(links: Links, start: int, finish: int) -> list[int]:
    """Solve by two fronts that advance a level at a time, the smaller first, until they meet."""
    parents = {start: start}, {finish: finish}
    fronts = [[start], [finish]]
    meeting = start if start == finish else None
    while meeting is None and all(fronts):
        side = int(len(fronts[1]) < len(fronts[0]))
        mine, theirs, reached = parents[side], parents[1 - side], []
        for cell in fronts[side]:
            for other in links[cell]:
                if other not in mine:
                    mine[other] = cell
                    reached.append(other)
                    if other in theirs:
                        meeting = other
        fronts[side] = reached
    return [] if meeting is None else to_root(parents[0], meeting)[::-1] + to_root(parents[1], meeting)[1:]
