"""The size of the type in a puzzle's cells, which is known before the puzzle is made."""

from math import inf

from mazebook.book.spec import Order
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures
from mazebook.maze.draw.walls import trail_size_pt


def label_type_pt(order: Order, look: Look, sizes: Measures) -> float:
    """The least that it can be, whichever of a trail's decoys are laid. With no labels it has no limit."""
    if order.trail:
        return trail_size_pt((*order.trail.labels, *order.trail.decoys), look, sizes)
    return sizes.label_pt if order.is_lettered else inf
