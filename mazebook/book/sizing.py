"""The second step settles each puzzle's size and target, from what its page, age and class ask of it.

It asks the layout how much room a puzzle will have. The layout never changes a recipe.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module

from mazebook.book.class_sizes import ClassSizer, Standard
from mazebook.book.making import BuildTools, Made, keep_name, make_name
from mazebook.book.pages.layout import Layout
from mazebook.book.spec import Faults, Item, PuzzleSpec, specs_in
from mazebook.config.load import LoadedConfig
from mazebook.core.errors import InputError, refuse
from mazebook.core.workers import Workers, counted
from mazebook.kinds.making import size_of
from mazebook.kinds.registry import kind_of
from mazebook.maze.grids.registry import cell_estimate
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.ramparts.plan import MOST_CELLS

FEW_NAMES = 2
"""More names than these few are shared among the workers."""

Sized = Recipe | InputError


def size_all(items: Sequence[Item], config: LoadedConfig, layout: Layout, tools: BuildTools) -> list[Item]:
    """Return the items with each recipe ready to be made, or refuse all those that cannot be."""
    sizer, faults = ClassSizer(layout), Faults(config, len(specs_in(items)))
    names = _sized_names([spec for spec in specs_in(items) if spec.handout.is_name_shaped], sizer, tools)
    sized: list[Item] = []
    for item in items:
        if not isinstance(item, PuzzleSpec):
            sized.append(item)
        elif item not in faults:
            if isinstance(result := names.get(item.number) or _attempt(sizer, item), InputError):
                faults.add(item, result)
            else:
                sized.append(replace(item, recipe=result))
    faults.raise_any()
    return sized


def _attempt(sizer: ClassSizer, spec: PuzzleSpec, known: Standard | None = None) -> Sized:
    try:
        _check(recipe := sizer.recipe_for(spec, known), spec)
    except InputError as error:
        return error
    return recipe


def _sized_names(specs: Sequence[PuzzleSpec], sizer: ClassSizer, tools: BuildTools) -> dict[int, Sized]:
    """Size the names on all cores. Each has an outline to fit, which takes far longer than other sizing."""
    workers, found = tools.workers if len(specs) > FEW_NAMES else Workers(1), {}
    workers.map(_load_libraries, range(min(len(specs), workers.jobs - 1)))  # while the standards are found
    # Short names are tried at the most sizes, so they go first and no core is left alone with one.
    specs = sorted(specs, key=lambda spec: len(spec.recipe.shape.value))
    jobs = [(spec, _standard(sizer, spec)) for spec in specs]
    results = workers.map_in_batches(partial(_sized_name, sizer, tools.works_ahead), jobs)
    results = counted(results, tools.progress, "Making mazes", len(specs))
    for spec, (sized, made) in zip(specs, results, strict=True):
        found[spec.number] = sized
        if made and isinstance(sized, Recipe):
            keep_name(sized, made, tools.memo)
    return found


def _sized_name(
    sizer: ClassSizer, also_makes: bool, job: tuple[PuzzleSpec, Standard | None]
) -> tuple[Sized, Made | None]:
    """Size a name, and perhaps make its maze. Another process would have to fit the outline again."""
    sized = _attempt(sizer, *job)
    return sized, make_name(sized) if also_makes and isinstance(sized, Recipe) else None


def _load_libraries(_: int) -> None:
    """Import what fitting and drawing an outline need."""
    for name in ("scipy.ndimage", "scipy.sparse.csgraph", "scipy.spatial", "shapely"):
        import_module(name)


def _standard(sizer: ClassSizer, spec: PuzzleSpec) -> Standard | None:
    if not (spec.pupil and spec.handout.class_recipe) or spec.handout.is_name_hidden:
        return None
    try:
        return sizer.standard_for(spec)
    except InputError:
        return None  # sizing the name will say why


def _check(recipe: Recipe, spec: PuzzleSpec) -> None:
    """Refuse a sized recipe that its kind cannot make, or whose labels no font can draw."""
    kind = kind_of(recipe)
    if found := kind.conflicts(recipe):
        if found[0].key == "size" and spec.sizing.corridor_pt and not spec.recipe.size:
            raise refuse("corridor", f"with these corridors {found[0].fault}; change them, or the paper")
        raise InputError(*found)
    if (
        spec.look.has_ramparts
        and cell_estimate(recipe.grid, size := size_of(recipe), recipe.shape) > MOST_CELLS
    ):
        message = f'"style: ramparts" has at most {MOST_CELLS:,} cells, and size {size} has more'
        raise refuse("style", f"{message}; give a smaller size, or use another style")
    if kind.is_lettered:  # a missing letter would otherwise show in the layout, which has no entry to blame
        grid = kind.grid(recipe, recipe.size or kind.size_like(recipe, 6, 8))
        kind.measures(grid, recipe, spec.look, 500, 500)
