"""How much more a fiendish maze misleads than an expert one: python -m benchmarks.fiendish"""

from collections.abc import Iterator
from dataclasses import replace
from statistics import mean, median

from benchmarks.solvers import SOLVERS, Texture, fooled, textures
from mazebook.kinds.making import make_puzzle
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.solving.effort import count_lures

MAZES = 30
EXPERT = Recipe(Size(30, 40), difficulty="expert")
RECIPES = {
    "`expert`": EXPERT,
    "`expert`, `solution-first`": replace(EXPERT, generator="solution-first"),
    "`expert`, `kruskal`": replace(EXPERT, generator="kruskal"),
    "`fiendish`": replace(EXPERT, difficulty="fiendish"),
    "`fiendish`, `weave: 1`": replace(EXPERT, difficulty="fiendish", weave=1),
}


def figures(recipe: Recipe) -> Iterator[tuple[str, str]]:
    made = (make_puzzle(replace(recipe, seed=f"table {number}")) for number in range(MAZES))
    mazes = [each for each in made if isinstance(each, WalledPuzzle)]
    lures = [count_lures(each.grid, each.maze.links(), each.solution.tolist()) for each in mazes]
    yield "Lures: median (range)", f"{median(lures):g} ({min(lures)} to {max(lures)})"
    yield "Cells on the route", f"{mean(len(each.solution) for each in mazes):.0f}"
    yield "Effort", f"{mean(each.grade.effort for each in mazes):.0f}"
    for solver in SOLVERS:
        turns, cells = zip(*(fooled(each, solver) for each in mazes), strict=True)
        yield solver, f"{mean(turns):.1f} ({mean(cells):.0f})"
    pairs = list(map(textures, mazes))
    for at, name in enumerate(Texture._fields):
        on, off = (mean(pair[side][at] for pair in pairs) for side in (0, 1))
        yield f"{name.capitalize().replace('_', ' ')}: on, off the route", f"{on:.2f}, {off:.2f}"


if __name__ == "__main__":
    columns = [dict(figures(recipe)) for recipe in RECIPES.values()]
    print("| | " + " | ".join(RECIPES) + " |\n|" + "---|" * (len(RECIPES) + 1))
    for row in columns[0]:
        print("| " + " | ".join([row, *(column[row] for column in columns)]) + " |")
