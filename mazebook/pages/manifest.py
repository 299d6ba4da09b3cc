"""manifest.json: what is in a book, where it is, and how to make each maze again."""

import json
from collections.abc import Mapping

from mazebook.draw.figure import Figure
from mazebook.geometry import Box
from mazebook.pages.model import Book, Sheet
from mazebook.puzzles.recipe import Recipe
from mazebook.shapes.shape import silhouette

FORMAT = 1
BOX_MARGIN_PT = 0.4
"""Round a figure in its `box`, so that the soft edge of its ink is inside."""

Positions = Mapping[int, tuple[str, int, Box]]
"""The file, page and box of each figure in the PDFs, by the figure's `id()`."""


def stem(sheet: Sheet) -> str:
    return f"mazes/{sheet.number:03d}"


def recipe_entry(recipe: Recipe) -> dict[str, object]:
    """As an entry of a config."""
    shape = recipe.shape
    aim = (
        {"effort": recipe.effort}
        if recipe.effort
        else {"difficulty": recipe.difficulty, "percentile": recipe.percentile}
    )
    entry = {
        "size": str(recipe.size),
        "generator": recipe.generator,
        "grid": recipe.grid,
        "shape": shape.value if shape.kind == "named" else {shape.kind: shape.value},
        "gates": recipe.gates,
        "braid": recipe.braid,
        "weave": recipe.weave,
        **aim,
        "seed": recipe.seed,
    }
    return {key: value for key, value in entry.items() if value is not None}


def mask_hashes(book: Book) -> dict[str, str]:
    """For each image that is a shape. Decoders differ, so a change here means other mazes."""
    shapes = dict.fromkeys(sheet.puzzle.recipe.shape for sheet in book.sheets)
    return {shape.value: silhouette(shape).digest for shape in shapes if shape.picture}


def manifest_json(book: Book, positions: Positions | None, before: Mapping[int, Mapping[str, object]]) -> str:
    """Where no PDF was built, `before` has the places in one that is still current, by maze number."""

    def position(figure: Figure | None) -> dict[str, object] | None:
        if not positions or id(figure) not in positions:
            return None
        file, page, box = positions[id(figure)]
        return {"file": file, "page": page, "box": [round(side, 2) for side in box.grown(BOX_MARGIN_PT)]}

    masks, mazes = mask_hashes(book), []
    for sheet in book.sheets:
        puzzle, recipe, pupil = sheet.puzzle, sheet.puzzle.recipe, sheet.order.pupil
        places: Mapping[str, object] = before.get(sheet.number, {})
        if positions:
            places = {
                "puzzle": position(sheet.figure),
                "answer": position(sheet.key_figure if sheet.key_place else None),
            }
        mazes.append(
            {
                "number": sheet.number,
                "id": puzzle.id,
                "title": sheet.title,
                **({"name": pupil.name} if pupil else {}),
                "recipe": recipe_entry(recipe),
                **({"mask": masks[recipe.shape.value]} if recipe.shape.picture else {}),
                "generator": recipe.generator,
                "grid": recipe.grid,
                "size": str(recipe.size),
                "difficulty": sheet.level,
                "effort": puzzle.grade.effort,
                "traps": puzzle.grade.traps,
                "solution_length": len(puzzle.solution),
                "data": f"{stem(sheet)}.json",
                "puzzle": places.get("puzzle"),
                "answer": places.get("answer"),
            }
        )
    manifest = {"format": FORMAT, "title": book.title, "page_count": len(book.pages), "mazes": mazes}
    return json.dumps(manifest, indent=1, ensure_ascii=False) + "\n"
