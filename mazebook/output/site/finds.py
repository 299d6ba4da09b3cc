"""What is picked up in a maze, and what it opens, as groups that the player's script can hide."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mazebook.core.geometry import Box
from mazebook.kinds.kind import Find
from mazebook.maze.draw.figure import Figure, Inset, Layer
from mazebook.maze.draw.svg import svg


def box_of(layers: Sequence[Layer]) -> Box:
    first, *others = (layer.box if isinstance(layer, Inset) else layer.path.box for layer in layers)
    return first.union(*others)


def with_finds_apart(figure: Figure, finds: Sequence[Find]) -> str:
    """What goes inside an inline SVG element."""
    groups = {
        f'data-{part}="{index}"': layers
        for index, find in enumerate(finds)
        for part, layers in (("find", find.picture), ("opens", find.opens))
    }
    apart = [layer for layers in groups.values() for layer in layers]
    rest = [layer for layer in figure.layers if not any(_is_same(layer, other) for other in apart)]
    return _markup(figure, rest) + "".join(
        f"<g {name}>{_markup(figure, layers)}</g>" for name, layers in groups.items()
    )


def _is_same(a: Layer, b: Layer) -> bool:
    if isinstance(a, Inset) or isinstance(b, Inset):
        return isinstance(a, Inset) and isinstance(b, Inset) and np.allclose(a.box, b.box)
    return (a.color, a.path.ops) == (b.color, b.path.ops) and np.allclose(a.path.points, b.path.points)


def _markup(figure: Figure, layers: Sequence[Layer]) -> str:
    text = svg(replace(figure, layers=tuple(layers), answer=()), inline=True).plain
    return text[text.index(">") + 1 :].removesuffix("</svg>")
