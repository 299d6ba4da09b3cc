"""What a kind of puzzle says of itself. The solver, grader, keys, JSON, proof and player ask nothing else."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from mazebook.core.errors import Problem, refuse
from mazebook.core.fonts.lines import emoji_in
from mazebook.core.geometry import Box, Floats, Ints
from mazebook.core.words import Phrase
from mazebook.maze.draw.figure import Figure, Layer
from mazebook.maze.draw.look import Art, Look
from mazebook.maze.draw.marks import Mark
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.grid import Grid, pairs_of, undirected
from mazebook.maze.making.maker import Candidate, Maker
from mazebook.maze.making.puzzle import Puzzle, WalledPuzzle
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.making.trail import Trail
from mazebook.maze.solving.fingerprint import rules_fingerprint
from mazebook.maze.solving.states import StateGraph

P = TypeVar("P", bound=Puzzle)

PAGE_KEYS = (
    *("kind", "count", "per_page", "title", "text", "level", "chapter", "frame", "page"),
    *("roster", "levels", "collate", "colors", "text_size"),
)
SEARCH_KEYS = ("size", "difficulty", "percentile", "effort", "age", "fit", "seed", "reroll")
"""With the page's, the entry keys that work for every kind."""


class Sign(NamedTuple):
    """A mark that carries a rule. Lengths are in the figure's points.

    Within `window`, the ink of its colour must be what all the signs leave when they are painted in order.
    """

    what: str
    """As a finding names it: "the 3 in row 2, column 5"."""
    shape: Layer
    window: Box | None
    """None for what is only painted, since it covers a sign or shares its colour."""


@dataclass(frozen=True)
class Facts:
    """What the proof must find in the ink of one printed puzzle or key."""

    walls: WalledPuzzle | None = None
    """Its walls must hold and its passages be open, and a key's line must follow its solution."""
    signs: Sequence[Sign] = ()
    marks: Sequence[Mark] = ()
    """What stands between the walls and is no wall."""


class Barred(NamedTuple):
    """A step between two cells that looks open, and that the rules forbid in some states or in all."""

    cell: int
    to: int
    why: Phrase


class Find(NamedTuple):
    """Something that is picked up in a cell and held from then on."""

    cell: int
    name: Phrase
    picture: Sequence[Layer]
    """Those of the figure's layers that show it."""
    opens: Sequence[Layer] = ()
    """Those that bar the way until it is held."""


class Signpost(NamedTuple):
    """What is printed for one step, allowed or barred. A tap on it asks for that step."""

    cell: int
    to: int
    outline: Floats


class Panel(NamedTuple):
    """The box about a cell's centre in which its text stands."""

    width_pt: float
    height_pt: float
    type_pt: float


@dataclass(frozen=True)
class Play:
    """What the gallery's player must know beyond the states and moves. Places are in the figure's points."""

    starts: Sequence[int] = ()
    """The states to choose among, if there are several."""
    barred: Sequence[Barred] = ()
    finds: Sequence[Find] = ()
    climbs: Sequence[tuple[int, int]] = ()
    """Pairs of cells, the lower floor's first, that a move joins although they lie apart."""
    shades: bool = False
    """The pencil fills each cell that it passes. All have one shape."""
    panel: Panel | None = None
    """Each cell must be read, so steps are taken one at a time and no line crosses the text."""
    signposts: Sequence[Signpost] = ()
    road: bool = False
    """There is one way and no wall, and the task is to keep near it."""


class Example(NamedTuple):
    """A small puzzle for the how-to-play page."""

    wording: str
    """The key of the rule that stands beside it."""
    recipe: Recipe
    solved: bool = True
    style: str | None = None


class Kind(Maker, Generic[P]):
    """It holds no state. `P` is the class of its puzzles."""

    keys: tuple[str, ...] = ()
    """The entry keys that it uses, besides those of every kind."""
    instruction: str | None = None
    """The wording key of a line that is printed with each puzzle."""
    implied_by: str | None = None
    """A key of its own that makes `kind` needless."""
    examples: Mapping[str, Example]
    """By names that no other kind uses."""
    has_labels: bool = False
    """Its cells hold text or signs, so they must be large enough to read, in a key too."""
    is_marked_by_shape: bool = False
    """Its key can do without them, where a whole class's must share a page."""
    shades_route: bool = False
    """A line along its route would strike through the labels, so a cover shades it as a key does."""
    effort_is_all: bool = True
    """If not, its sums or questions are the real work, and no word for its effort would be true of it."""
    leaps: bool = False
    """A move passes over the cells between its ends, and not under them."""

    @property
    def usable_keys(self) -> tuple[str, ...]:
        return (*SEARCH_KEYS, *self.keys, *PAGE_KEYS)

    @abstractmethod
    def conflicts(self, recipe: Recipe) -> list[Problem]:
        """The settings that cannot work, each with those that can."""

    @abstractmethod
    def rules(self, puzzle: P) -> StateGraph:
        """Of a draft too."""

    @abstractmethod
    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        """How large it comes out in this room. Pages are planned with it before any puzzle is made."""

    @abstractmethod
    def figure(self, puzzle: P, look: Look, sizes: Measures) -> Figure:
        """With its answer."""

    @abstractmethod
    def facts(self, puzzle: P, look: Look, sizes: Measures, is_key: bool) -> Facts:
        """All the ink that a solver, or the reader of a key, cannot do without."""

    def candidate(self, draft: P) -> Candidate:
        """A draft that can be solved, graded by its rules."""
        rules = self.rules(draft)
        grade = rules.grade()

        def solved() -> P:
            name = rules_fingerprint(draft.grid, rules, self.written_on(draft))
            return replace(draft, solution=np.array(rules.route()), grade=grade, id=name)

        return Candidate(grade, solved)

    def written_on(self, puzzle: P) -> Sequence[str]:
        """For each cell, what a solver sees there and its moves do not show. It goes into the id."""
        return puzzle.labels

    def for_age(self, recipe: Recipe, age: int) -> Recipe:
        """With what an age decides besides the size. The result must give its puzzle with no age."""
        return recipe

    def instruction_in(self, words: Mapping[str, str], recipe: Recipe) -> str:
        """The line that is printed with each puzzle, if there is one."""
        return words[self.instruction] if self.instruction else ""

    def is_belied_by(self, puzzle: P, text: str) -> bool:
        """Whether these words, read from its page, name a rule that the puzzle does not follow."""
        return False

    def tightest_text(self, recipe: Recipe, look: Look) -> str:
        """Which text of a file of the author's needs the smallest type, if the recipe has one."""
        return ""

    def yields_to_text(self, recipe: Recipe) -> bool:
        """Whether its instruction is only a stand-in for the author's own `text`."""
        return False

    def play(self, puzzle: P, look: Look, sizes: Measures) -> Play:
        return Play()

    def pictures(self, puzzle: P, look: Look) -> list[Art]:
        """Its figure shows these emoji and images: as its shape, at its gates, round it and in its cells."""
        shape = puzzle.recipe.shape
        subject = shape.picture or (shape.value if shape.kind == "emoji" else None)
        found = [subject if puzzle.grid.is_irregular else None, look.markers.start, look.markers.finish]
        in_cells = emoji_in(" ".join(puzzle.lettering.values()))
        return [*filter(None, found), *look.decorations, *in_cells]

    def passages(self, puzzle: P) -> Ints:
        """The pairs of cells that a move joins, one way or both."""
        rules = self.rules(puzzle)
        return undirected(np.asarray(rules.cells)[pairs_of(rules.moves)], len(puzzle.grid))

    def json_fields(self, puzzle: P) -> dict[str, object]:
        """Besides those of every kind."""
        return {"labels": puzzle.labels} if self.has_labels else {}

    def examples_for(self, puzzle: P) -> Iterable[str]:
        """The names of the examples that a book with this puzzle needs."""
        return self.examples

    def described(self, puzzle: P) -> list[tuple[str, str]]:
        """What the gallery's card says of it: names, each after its section of the gallery's catalogues."""
        return [("kind", puzzle.recipe.kind)]

    def with_trail(self, puzzle: P, trail: Trail) -> P:
        """For a kind that has `trail` among its keys."""
        raise refuse("trail", f'"kind: {puzzle.recipe.kind}" has no room for a trail; remove it')
