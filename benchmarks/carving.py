"""Generators beside mazelib's, and other grids and shapes beside the square one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from importlib import import_module
from math import isqrt
from statistics import median
from time import perf_counter, process_time

from benchmarks.running import Row
from mazebook.core.rng import stream
from mazebook.kinds.making import draw, make_puzzle
from mazebook.maze.draw.export import svg
from mazebook.maze.draw.look import Look
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.generators.steps import Graph
from mazebook.maze.grids.registry import TILINGS, Size, make_grid
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.making.sizing import size_with_cells
from mazebook.maze.shapes.shape import Shape

MAZELIB = {
    "dfs": ("BacktrackingGenerator", 3),
    "hunt-and-kill": ("HuntAndKill", 3),
    "prim": ("Prims", 3),
    "kruskal": ("Kruskal", 3),
    "wilson": ("Wilsons", 3),
    "aldous-broder": ("AldousBroder", 1),
    "growing-tree": ("GrowingTree", 1),
    "eller": ("Ellers", 1),
    "sidewinder": ("Sidewinder", 1),
    "binary-tree": ("BinaryTree", 1),
    "division": ("Division", 1),
}
SHAPES = (Shape("named", "heart"), Shape("emoji", "🦕"), Shape("text", "Zoë"))


def seconds_each(work: Callable[[], object], least_s: float = 0.4) -> float:
    work()  # the first call builds the grid
    times: list[float] = []
    while len(times) < 3 or sum(times) < least_s:
        began = perf_counter()
        work()
        times.append(perf_counter() - began)
    return median(times)


def maze_cost(recipe: Recipe) -> tuple[float, int]:
    """Carved, graded, solved, drawn and written as SVG."""
    assert recipe.size
    cost = seconds_each(lambda: svg(draw(make_puzzle(recipe), Look(), 540, 680)), 0.2)
    return cost, len(make_grid(recipe.grid, recipe.size, recipe.shape))


def fiendish_rows() -> Iterator[Row]:
    for size, count, target in ((Size(30, 40), 20, "1.5 s"), (Size(70, 90), 4, "10 s")):
        times = []
        for seed in range(count):
            began = process_time()
            make_puzzle(Recipe(size, difficulty="fiendish", seed=str(seed)))
            times.append(process_time() - began)
        result = f"{median(times):.2f} s of one core; slowest of {count}, {max(times):.2f} s"
        yield f"A fiendish {size}", result, target


def measure() -> Iterator[Row]:
    yield from fiendish_rows()
    grid = make_grid("square", Size(50))
    graph, random = Graph(grid.neighbors, 50, 0, len(grid) - 1), stream("benchmark")
    for name, (theirs, target) in MAZELIB.items():
        ours = seconds_each(partial(GENERATORS[name].carve, graph, random))
        try:
            peer = seconds_each(getattr(import_module(f"mazelib.generate.{theirs}"), theirs)(50, 50).generate)
        except OverflowError:  # its Eller's numbers sets in eight bits, which NumPy 2 no longer lets wrap
            yield f"Carving 50x50, {name}", f"{ours * 1000:.1f} ms; mazelib fails at this size", f"{target} ×"
            continue
        yield (
            f"Carving 50x50, {name}",
            f"{ours * 1000:.1f} ms; {peer / ours:.1f} × as fast as mazelib",
            f"{target} ×",
        )

    against_square, growth = {}, {}
    for recipe in [Recipe(grid=name) for name in TILINGS] + [Recipe(shape=shape) for shape in SHAPES]:
        name = recipe.grid if recipe.shape == Recipe().shape else str(recipe.shape)
        small, cells = maze_cost(replace(recipe, size=size_with_cells(recipe, 35, 35, capped=False)))
        large, more = maze_cost(replace(recipe, size=size_with_cells(recipe, 111, 111, capped=False)))
        square, as_many = maze_cost(Recipe(Size(isqrt(cells))))
        against_square[name] = small / cells / (square / as_many)
        growth[name] = large / more / (small / cells) * 10
    for work, ratios, target in (
        ("A maze on any grid or shape against a square one", against_square, "3 ×"),
        ("Ten times the cells", growth, "15 ×"),
    ):
        worst = max(ratios, key=ratios.__getitem__)
        yield work, f"at most {ratios[worst]:.1f} × ({worst})", target
