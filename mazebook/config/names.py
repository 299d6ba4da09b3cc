"""Names from a fixed list, in any case and under their usual other spellings."""

import re
from collections.abc import Callable, Collection, Mapping

from mazebook.config.printers import BINDINGS
from mazebook.core.errors import InputError, suggestion
from mazebook.core.fonts.catalog import FAMILIES
from mazebook.core.values import tidy
from mazebook.kinds.registry import KINDS
from mazebook.maze.draw.styles.registry import STYLES
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.grids.registry import TILINGS
from mazebook.maze.making.levels import DIFFICULTIES
from mazebook.maze.making.recipe import CORNERS, GATES, PLACES
from mazebook.maze.shapes.named import NAMED

SHAPES = ("rectangle", *NAMED)
MARKERS = ("arrows", "labels", "none")
OUTLINES = ("cells", "smooth")
DECOYS = ("all", "graded")
COLLATIONS = ("pupil", "sheet")
INKS = ("color", "black", "standard-color")
THEMES = ("classic", "kids", "minimal")
OUTPUTS = ("svg", "png", "html", "pdf", "site", "pages", "listing")
MATTER = ("cover", "title", "copyright", "belongs-to", "how-to-play", "contents", "certificate")


def bare(name: str) -> str:
    """Its letters alone, in lower case and American spelling."""
    return re.sub(
        r"[\W_]+", "", tidy(name).replace("&", "and").replace("centre", "center").replace("colour", "color")
    )


def one_of(
    what: str, names: Collection[str], aliases: Mapping[str, str] | None = None
) -> Callable[[str], str]:
    """A parser for one of these names. `what` is the word for them in an error."""

    def parse(text: str) -> str:
        spellings = {bare(other): name for other, name in (aliases or {}).items()}
        spellings |= {bare(name): name for name in names}
        if name := spellings.get(bare(text).removesuffix("algorithm")):
            return name
        raise InputError(f'unknown {what} "{text[:60]}"; {suggestion(tidy(text[:60]), names)}')

    return parse


generator_name = one_of(
    "generator", GENERATORS, {alias: name for name, each in GENERATORS.items() for alias in each.aliases}
)
grid_name = one_of(
    "grid",
    TILINGS,
    {
        "hexagon": "hex",
        "hexagonal": "hex",
        "triangular": "triangle",
        "circular": "polar",
        "octagonal": "octagon",
        "voronoi": "organic",
    },
)
kind_name = one_of("kind", KINDS)
difficulty_name = one_of("difficulty", DIFFICULTIES)
gates_name = one_of("gates", GATES, {"furthest": "farthest", "corner": "corners"})
place_name = one_of(
    "place",
    PLACES,
    {"middle": "center", **{"-".join(corner.split("-")[::-1]): corner for corner in CORNERS}},
)
style_name = one_of("style", STYLES, {"line": "lines", "tube": "tubes", "round": "rounded"})
outline_name = one_of("outline", OUTLINES)
decoys_name = one_of("decoys", DECOYS)
collate_name = one_of(
    "collation", COLLATIONS, {"student": "pupil", "pupils": "pupil", "sheets": "sheet", "day": "sheet"}
)
ink_name = one_of(
    "ink", INKS, {"premium-color": "color", **dict.fromkeys(("bw", "black and white", "b and w"), "black")}
)
binding_name = one_of(
    "binding",
    BINDINGS,
    {"hardback": "hardcover", "spiral": "coil", "saddle-stitch": "saddle", "stapled": "saddle"},
)
font_name = one_of("font", FAMILIES, {"atkinson": "atkinson-hyperlegible"})
shape_name = one_of("shape", SHAPES)
output_name = one_of("output", OUTPUTS)
matter_name = one_of("page", MATTER, {"front-cover": "cover"})
