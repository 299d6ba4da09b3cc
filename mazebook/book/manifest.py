"""manifest.json says what is in a book, where it is, and how to make each maze again."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from mazebook.book.sheets import Sheet
from mazebook.book.spec import drawn_shape
from mazebook.config.recipes import recipe_entry
from mazebook.config.seeds import entry_seeds
from mazebook.config.settings import Settings
from mazebook.core.geometry import Box
from mazebook.maze.making.puzzle import Puzzle, WalledPuzzle
from mazebook.maze.making.recipe import PLAIN
from mazebook.maze.shapes.shape import Shape
from mazebook.maze.solving.effort import count_lures

FORMAT = 1
BOX_MARGIN_PT = 0.4
"""A figure's `box` has this margin, so that the soft edge of its ink is inside."""


class FigurePosition(NamedTuple):
    """A position says where a figure is in the PDFs."""

    file: str
    page: int
    box: Box


Positions = Mapping[str, FigurePosition]
"""Each figure's position is listed under its `figure_name`."""


class Printing(NamedTuple):
    """A printing is the book on one paper."""

    paper: str
    page_count: int
    positions: Positions


def figure_name(sheet: Sheet, is_answer: bool) -> str:
    return f"key {sheet.spec.numbering.answer_number}" if is_answer else f"puzzle {sheet.number}"


def stem(number: int) -> str:
    """Return the path of a maze's files in the output folder, without their endings."""
    return f"mazes/{number:03d}"


def lures_of(puzzle: Puzzle) -> int | None:
    """Count a plain maze's lures. In other kinds a way depends on more than the walls, so return None."""
    if puzzle.recipe.kind != PLAIN or not isinstance(puzzle, WalledPuzzle):
        return None
    return count_lures(puzzle.grid, puzzle.maze.links(), puzzle.solution.tolist())


def route_name(puzzle: Puzzle) -> str:
    """Return a name for the cells of a puzzle's solution, which small mazes often have in common."""
    return sha256(str(puzzle.solution.tolist()).encode()).hexdigest()[:12]


def mask_hashes(sheets: Sequence[Sheet]) -> dict[Shape, str]:
    """Return a digest of each image and of each text with a font.

    If a decoder changes one, the mazes change.
    """
    shapes = dict.fromkeys(drawn_shape(sheet.puzzle.recipe) for sheet in sheets)
    return {shape: shape.mask for shape in shapes if shape.goes_by_mask}


def _places(sheet: Sheet, positions: Positions, before: Mapping[str, object]) -> dict[str, object]:
    def place(is_answer: bool) -> dict[str, object] | None:
        if not (found := positions.get(figure_name(sheet, is_answer))):
            return None
        box = [round(side, 2) for side in found.box.grown(BOX_MARGIN_PT)]
        return {"file": found.file, "page": found.page, "box": box}

    roles = {"puzzle": False, "answer": True}
    return {role: place(is_answer) if positions else before.get(role) for role, is_answer in roles.items()}


def descriptions(sheets: Sequence[Sheet]) -> list[dict[str, object]]:
    """Return all that the manifest says of each maze but its places."""
    masks, settings = mask_hashes(sheets), sheets[0].settings
    seeds = list(entry_seeds(settings.entries, settings.seed))
    return [_described(sheet, seeds[sheet.spec.entry], masks) for sheet in sheets]


def manifest_json(
    title: str,
    sheets: Sequence[Sheet],
    described: Sequence[dict[str, object]],
    printings: Sequence[Printing],
    before: Mapping[int, Mapping[str, Any]],
) -> str:
    """Return the manifest.

    If no PDF was built, `before` has each maze's places in one that is still current.
    """

    first, *others = printings
    settings, mazes = sheets[0].settings, []
    for sheet, description in zip(sheets, described, strict=True):
        was = before.get(sheet.number, {})
        maze = description | _places(sheet, first.positions, was)
        if others:
            elsewhere = was.get("other_papers", {})
            maze["other_papers"] = {
                each.paper: _places(sheet, each.positions, elsewhere.get(each.paper, {})) for each in others
            }
        mazes.append(maze)
    manifest: dict[str, object] = {
        "format": FORMAT,
        "version": settings.version,
        "seed": settings.seed,
        "title": title,
        "page_count": first.page_count,
        **_series(settings),
    }
    if others:
        manifest["other_papers"] = {each.paper: {"page_count": each.page_count} for each in others}
    return json.dumps(manifest | {"mazes": mazes}, indent=1, ensure_ascii=False) + "\n"


def _series(settings: Settings) -> dict[str, object]:
    """Return what a next volume needs: this one's number and look, and all that those before it used."""
    cover, avoided = settings.cover, settings.avoided
    look = {key: settings[key] for key in ("subtitle", "author", "language", "theme", "print")}
    look |= {"ink": settings.ink or ("color" if settings.in_color else "black"), "paper": settings.paper.name}
    look |= {"outputs": " ".join(settings.outputs), "accent": settings.colors.get("accent")}
    look["layout"] = cover.layout if cover else None
    earlier = {"ids": avoided.ids | avoided.older_ids, "routes": avoided.routes, "titles": avoided.titles}
    return {
        **({"volume": settings.volume} if settings.volume else {}),
        "look": {key: value for key, value in look.items() if value and isinstance(value, str)},
        **({"earlier": {key: sorted(each) for key, each in earlier.items()}} if settings.avoid else {}),
    }


def _described(sheet: Sheet, entry_seed: str, masks: Mapping[Shape, str]) -> dict[str, object]:
    puzzle, recipe, pupil = sheet.puzzle, sheet.puzzle.recipe, sheet.spec.pupil
    entry = recipe_entry(recipe)
    return {
        "number": sheet.number,
        "id": puzzle.id,
        "title": sheet.title,
        **({"name": pupil.name, "class_seed": entry_seed} if pupil else {}),
        "kind": recipe.kind,
        "recipe": entry,
        **({"mask": mask} if (mask := masks.get(drawn_shape(recipe))) else {}),
        "generator": entry.get("generator"),
        "grid": recipe.grid,
        "size": str(recipe.size),
        "difficulty": sheet.level,
        "effort": puzzle.grade.effort,
        "traps": puzzle.grade.traps,
        **({} if (lures := lures_of(puzzle)) is None else {"lures": lures}),
        "stars": sheet.stars,
        **({"age": age} if (age := sheet.spec.sizing.age) else {}),
        "solution_length": len(puzzle.solution),
        "route": route_name(puzzle),
        "data": f"{stem(sheet.number)}.json",
    }
