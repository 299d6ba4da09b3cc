"""manifest.json: what is in a book, where it is, and how to make each maze again."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from mazebook.book.sheets import Sheet
from mazebook.book.spec import drawn_shape
from mazebook.config.recipes import recipe_entry
from mazebook.config.seeds import entry_seeds
from mazebook.core.geometry import Box
from mazebook.maze.making.puzzle import Puzzle, WalledPuzzle
from mazebook.maze.making.recipe import PLAIN
from mazebook.maze.shapes.shape import Shape, silhouette
from mazebook.maze.solving.effort import count_lures

FORMAT = 1
BOX_MARGIN_PT = 0.4
"""Round a figure in its `box`, so that the soft edge of its ink is inside."""


class FigurePosition(NamedTuple):
    """Where a figure is in the PDFs."""

    file: str
    page: int
    box: Box


Positions = Mapping[str, FigurePosition]
"""By `figure_name`."""


class Printing(NamedTuple):
    """The book on one paper."""

    paper: str
    page_count: int
    positions: Positions


def figure_name(sheet: Sheet, is_answer: bool) -> str:
    return f"key {sheet.spec.numbering.answer_number}" if is_answer else f"puzzle {sheet.number}"


def stem(number: int) -> str:
    """Return the path of a maze's files in the output folder, without their endings."""
    return f"mazes/{number:03d}"


def lures_of(puzzle: Puzzle) -> int | None:
    """Only a plain maze has them: in other kinds a way is more than its walls."""
    if puzzle.recipe.kind != PLAIN or not isinstance(puzzle, WalledPuzzle):
        return None
    return count_lures(puzzle.grid, puzzle.maze.links(), puzzle.solution.tolist())


def mask_hashes(sheets: Sequence[Sheet]) -> dict[Shape, str]:
    """For each image, and each text with a font. Decoders differ, so a change here means other mazes."""
    shapes = dict.fromkeys(drawn_shape(sheet.puzzle.recipe) for sheet in sheets)
    return {shape: silhouette(shape).digest for shape in shapes if shape.goes_by_mask}


def _places(sheet: Sheet, positions: Positions, before: Mapping[str, object]) -> dict[str, object]:
    def place(is_answer: bool) -> dict[str, object] | None:
        if not (found := positions.get(figure_name(sheet, is_answer))):
            return None
        box = [round(side, 2) for side in found.box.grown(BOX_MARGIN_PT)]
        return {"file": found.file, "page": found.page, "box": box}

    roles = {"puzzle": False, "answer": True}
    return {role: place(is_answer) if positions else before.get(role) for role, is_answer in roles.items()}


def manifest_json(
    title: str,
    sheets: Sequence[Sheet],
    printings: Sequence[Printing],
    before: Mapping[int, Mapping[str, Any]],
) -> str:
    """Where no PDF was built, `before` has the places in one that is still current, by maze number."""

    first, *others = printings
    masks, mazes, settings = mask_hashes(sheets), [], sheets[0].settings
    seeds = list(entry_seeds(settings.entries, settings.seed))
    for sheet in sheets:
        puzzle, recipe, pupil = sheet.puzzle, sheet.puzzle.recipe, sheet.spec.pupil
        entry, was = recipe_entry(recipe), before.get(sheet.number, {})
        elsewhere = {
            each.paper: _places(sheet, each.positions, was.get("other_papers", {}).get(each.paper, {}))
            for each in others
        }
        mazes.append(
            {
                "number": sheet.number,
                "id": puzzle.id,
                "title": sheet.title,
                **({"name": pupil.name, "class_seed": seeds[sheet.spec.entry]} if pupil else {}),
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
                "solution_length": len(puzzle.solution),
                "data": f"{stem(sheet.number)}.json",
                **_places(sheet, first.positions, was),
                **({"other_papers": elsewhere} if others else {}),
            }
        )
    counts = (
        {"other_papers": {each.paper: {"page_count": each.page_count} for each in others}} if others else {}
    )
    head = {"format": FORMAT, "version": settings.version, "seed": settings.seed, "title": title}
    manifest = {**head, "page_count": first.page_count, **counts, "mazes": mazes}
    return json.dumps(manifest, indent=1, ensure_ascii=False) + "\n"
