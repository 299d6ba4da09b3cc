"""Of several ways through this maze, one gathers every item, meets no hazard and passes no place twice."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from types import MappingProxyType

import numpy as np

from mazebook.core.images import Picture
from mazebook.core.keys import Key
from mazebook.core.placeholders import filled
from mazebook.core.readers import ramped, turns, whole
from mazebook.core.rng import Stream, stream
from mazebook.core.words import Phrase
from mazebook.kinds.collect.rivals import Rivals
from mazebook.kinds.ink import Barred, Find, Play
from mazebook.kinds.roadworks import open_up
from mazebook.kinds.walled import (
    LOOK_KEYS,
    MAZE_KEYS,
    ROAD_KEYS,
    MarkedKind,
    WalledInk,
    carved_between_gates,
    examples_with_rule,
)
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.marks import Mark
from mazebook.maze.grids.grid import CarvedGrid, Grid, Links
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.maker import Candidate
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.shapes.drawings import Art
from mazebook.maze.solving.effort import Grade, measure
from mazebook.maze.solving.fingerprint import rules_fingerprint
from mazebook.maze.solving.solve import solve
from mazebook.maze.worlds.world import Scenario, said

ITEMS = Key(turns(ramped(whole(1, 12))), "How many things there are to collect.", default="5")
HAZARDS = Key(turns(ramped(whole(0, 6))), "How many things there are to keep away from.", default="0")
LEAST_RIVALS = 2
CELLS_PER_RIVAL = 14
"""A draft needs a rival for so many cells of its route, until every item and hazard has one."""
_EXAMPLE = Recipe(Size(5), seed="example", kind="collect").with_options(items=2, hazards=1)


@dataclass(frozen=True, eq=False, kw_only=True)
class CollectMaze(WalledPuzzle):
    """Its moves keep off the hazards. Its solution is not their shortest way, so a draft has it already."""

    items: tuple[int, ...]
    """These are in the order of their cells, since that of the route would give it away."""
    hazards: tuple[int, ...]

    @property
    def stops(self) -> list[int]:
        return [*super().stops, *self.items, *self.hazards]

    def moves(self) -> Links:
        moves = self.maze.links()
        for hazard in self.hazards:
            for cell in moves[hazard]:
                moves[cell].remove(hazard)
            moves[hazard] = []
        return moves

    def clues(self) -> Sequence[str]:
        marked = dict.fromkeys(self.items, "item") | dict.fromkeys(self.hazards, "hazard")
        return [marked.get(cell, "") for cell in range(len(self.grid))]

    def json_fields(self) -> dict[str, object]:
        return {"items": self.items, "hazards": self.hazards}

    def pictures(self, look: Look) -> list[Art]:
        from mazebook.kinds.collect.pictures import item_and_hazard

        shown = item_and_hazard(look)[: 2 if self.hazards else 1]
        return [*super().pictures(look), *(each.art for each in shown if isinstance(each.art, str | Picture))]


def _grade(draft: CollectMaze) -> Grade:
    """Grade it as a maze without loops. A bypass is a wrong turn from each end as far as its middle."""
    moves, reached = draft.moves(), draft.solution.tolist()
    tree: Links = [[] for _ in moves]
    open_up(tree, reached)
    for cell in reached:
        for other in moves[cell]:
            if not tree[other]:
                open_up(tree, (cell, other))
                reached.append(other)
    return measure(tree, draft.start.cell, draft.finish.cell, pace=draft.grid.pace)


class CollectInk(WalledInk[CollectMaze]):
    @cached_property
    def marks(self) -> Sequence[Mark]:
        """The items come first, and then the hazards."""
        from mazebook.kinds.collect.pictures import hazard_mark, item_mark

        return [
            *(item_mark(self.drawing, cell, number) for number, cell in enumerate(self.puzzle.items, 1)),
            *(hazard_mark(self.drawing, cell, number) for number, cell in enumerate(self.puzzle.hazards, 1)),
        ]

    def play(self) -> Play:
        puzzle, links = self.puzzle, self.puzzle.maze.links()
        return Play(
            barred=[
                Barred(cell, hazard, Phrase("refusal.hazard"))
                for hazard in puzzle.hazards
                for cell in links[hazard]
                if cell not in puzzle.hazards
            ],
            finds=[
                Find(cell, Phrase("collect.item"), mark.layers)
                for cell, mark in zip(puzzle.items, self.marks, strict=False)
            ],
            gathers=True,
        )


class Collect(MarkedKind):
    options = MappingProxyType({"items": ITEMS, "hazards": HAZARDS})
    keys = (*MAZE_KEYS, *LOOK_KEYS, *ROAD_KEYS)
    examples = examples_with_rule(_EXAMPLE, Size(6, 5))
    ink = CollectInk
    sets_task = True

    def least_cells(self, recipe: Recipe) -> int:
        return max(20, 3 * int(recipe.option("items")) + 5 * int(recipe.option("hazards")) + 5)

    def least_places(self, recipe: Recipe) -> int:
        return self.least_cells(recipe)

    def needs(self, recipe: Recipe) -> str:
        counts = ((recipe.option(f"{name}s"), name) for name in ("item", "hazard"))
        things = (f"{count} {name}{'s' if count > 1 else ''}" for count, name in counts if count)
        return f"several ways and {' and '.join(things)}"

    def words_in(self, scenario: Scenario, language: str) -> Mapping[str, str]:
        if not (errand := scenario.story.errand):
            return {}
        sentences = {"collect": errand.fetch, "collect_hazards": errand.avoid}
        return {name: said(sentence, language) for name, sentence in sentences.items() if sentence}

    def instruction(self, recipe: Recipe, words: Mapping[str, str], text: str) -> str:
        """Return the rule. An author's text that has the number of items has set the task already."""
        count = recipe.option("items")
        fetch = filled(words["collect" if count > 1 else "collect_one"], count=count)
        avoid = [words["collect_hazards"]] if recipe.option("hazards") else []
        task = [] if str(count) in re.findall(r"\d+", text) else [fetch, *avoid]
        return " ".join([*task, words["collect_once"]])

    def draft(self, grid: Grid, recipe: Recipe, random: Stream) -> CollectMaze | None:
        items, hazards = recipe.option("items"), recipe.option("hazards")
        links, start, finish = carved_between_gates(grid, recipe, random)
        made = Rivals(grid, links, (start.cell, finish.cell), items, hazards, random)
        made.add_bypasses()
        least = min(items + hazards, max(LEAST_RIVALS, len(made.route) * grid.pace // CELLS_PER_RIVAL))
        if len(made.rivals) < least or not made.items or (hazards and not made.hazards):
            return None
        if not made.fill_up() or len(solve(links, start.cell, finish.cell)) == len(made.route):
            return None
        return CollectMaze(
            recipe=recipe,
            grid=grid,
            maze=CarvedGrid.from_links(grid, links),
            start=start,
            finish=finish,
            solution=np.array(made.route),
            items=tuple(sorted(made.route[step] for step in made.items)),
            hazards=tuple(sorted(made.hazards)),
        )

    def candidates(self, grid: Grid, recipe: Recipe, attempt: int) -> Iterator[Candidate]:
        random = stream(recipe.seed, recipe.kind, attempt)
        draft = self.first_success(recipe, partial(self.draft, grid, recipe, random))
        grade = _grade(draft)
        yield Candidate(
            grade,
            lambda: replace(draft, grade=grade, id=rules_fingerprint(grid, draft.rules(), draft.clues())),
        )
