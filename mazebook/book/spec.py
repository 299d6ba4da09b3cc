"""A `PuzzleSpec` describes one puzzle that the config asks for, before it is made."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mazebook.book.pages.papers import USUAL_PAPER, OwnPaper
from mazebook.config.ages import AGES, ROAD_MM
from mazebook.config.document import key_name
from mazebook.config.load import LoadedConfig
from mazebook.config.roster import Pupil
from mazebook.config.story import Story
from mazebook.core.errors import (
    InputError,
    Problem,
)
from mazebook.core.geometry import PT_PER_MM
from mazebook.core.images import Picture
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.look import Look
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.making.trail import Trail
from mazebook.maze.shapes.shape import Shape


class Sizing(NamedTuple):
    """These keys of an entry choose a puzzle's size when its recipe has none."""

    corridor_pt: float | None
    age: int | None
    fit: bool
    is_by_age: bool
    """The entry gives an age, and neither a size nor a corridor."""
    has_roads: bool = False
    twin: "PuzzleSpec | None" = None
    """This spec is of a level that differs only in its looks. It chooses the size for both."""

    @property
    def advised_corridor_pt(self) -> float | None:
        if not self.age:
            return None
        usual_mm = AGES[self.age].corridor_mm
        return (ROAD_MM.get(self.age, usual_mm) if self.has_roads else usual_mm) * PT_PER_MM


class Reroll(NamedTuple):
    """An entry's `reroll` replaces one of its puzzles and leaves the others."""

    number: int
    """Listing this number under `reroll` replaces the puzzle."""
    first_seed: str
    """The puzzle had this seed before any reroll."""


class Heading(NamedTuple):
    """The author wrote these words for a puzzle. Their placeholders are not yet filled in."""

    title: str
    text: str
    word: str
    """The entry's `level` is printed beside the stars, in place of the usual word."""
    rating: int | None = None
    """The author has given it so many stars, whatever its effort."""


class Placement(NamedTuple):
    """A placement says what kind of page a puzzle goes on."""

    per_page: int = 1
    frame: str | Picture | None = None
    chapter: str | None = None
    """The puzzle opens the chapter with this title."""
    repeated_chapter: str | None = None
    """The same sheet opened this chapter for the first pupil of the class."""
    repeats_banner: bool = False
    """The repeated chapter has its banner here too, and not just a running head."""
    paper: OwnPaper = USUAL_PAPER


class UsualPrint(NamedTuple):
    """A pupil who needs large print would otherwise have had this type and this page."""

    text_size_pt: float
    placement: Placement


class Pile(NamedTuple):
    """A pile holds every pupil's copy of one sheet, printed together."""

    entry: int
    position: int
    day: str
    """This heads the pile's marking page."""


class AnswerLine(NamedTuple):
    """A marking page has these in place of a drawn key. Either may be empty."""

    word: str
    answers: tuple[str, ...]


class Handout(NamedTuple):
    """A handout says which pupil gets a puzzle. A puzzle with no class list has the defaults."""

    pupil: Pupil | None = None
    full_name: str = ""
    """This tells the pupil from any namesake."""
    group: str = ""
    """This is the pupil's level, if the marking page shows it."""
    pile: Pile | None = None
    sheet_number: int = 1
    """The pupil's own sheets are counted from 1 to `sheet_count`."""
    sheet_count: int = 1
    is_shared: bool = False
    """Other pupils have the very same maze."""
    class_recipe: Recipe | None = None
    """This recipe has a stand-in for the pupil's name. It sets the size and effort of the whole class."""
    class_trail: Trail | None = None
    """If the trail lists words of the pupil's own, the class's size must suit this one instead."""
    is_name_shaped: bool = False
    is_name_hidden: bool = False
    """The route draws the pupil's name."""
    is_personal: bool = False
    """The maze itself spells the pupil's name, in its shape, its route or its trail."""
    text_size_pt: float = 0
    """The pupil needs type of this size. It joins the look only once the puzzle is made."""
    usual_print: UsualPrint | None = None
    """This is set from then on."""
    line: AnswerLine | None = None
    """This too is known only once the puzzle is made."""


class Numbering(NamedTuple):
    """These numbers lead from a puzzle to its answer key. `numbered` sets them once the order is known."""

    number: int = 0
    tag: int | None = None
    """The sheet and its answer key both print this. A pupil's only sheet has a name and needs no tag."""
    shares_title: bool = False
    answer_number: int = 0
    """The answer key of the puzzle with this number serves for this one."""
    sharers: tuple["PuzzleSpec", ...] = ()
    """These later sheets of the pile have the same puzzle, and no answer key of their own."""


@dataclass(frozen=True)
class PuzzleSpec:
    """A spec says what to make and how to draw it. Its small parts say where it goes and who gets it."""

    entry: int
    """This is the index of its entry under `pages`."""
    recipe: Recipe
    look: Look
    difficulty: str
    """The author or the class list asked for this. A pupil's recipe aims at the matching effort instead."""
    trail: Trail | None
    grades_decoys: bool
    sizing: Sizing
    reroll: Reroll
    heading: Heading
    placement: Placement
    handout: Handout
    numbering: Numbering

    @property
    def number(self) -> int:
        return self.numbering.number

    @property
    def pupil(self) -> Pupil | None:
        return self.handout.pupil

    @property
    def pile(self) -> Pile | None:
        return self.handout.pile

    @property
    def per_page(self) -> int:
        return self.placement.per_page

    @property
    def chapter(self) -> str | None:
        return self.placement.chapter

    @property
    def level_name(self) -> str:
        """Return the pupil's group as the entry's `levels` spells it."""
        return key_name(self.handout.group)

    @property
    def name(self) -> str:
        """Return what a message calls the puzzle."""
        return f"{self.pupil.name}'s maze" if self.pupil else f"maze {self.number}"

    @property
    def has_labels(self) -> bool:
        """Say whether there will be text in its cells."""
        return bool(self.trail) or kind_of(self.recipe).is_lettered

    @property
    def in_usual_print(self) -> "PuzzleSpec":
        """Return it without the pupil's own large print, as the teacher's key and a gallery show it."""
        if not (usual := self.handout.usual_print):
            return self
        look = replace(self.look, text_size_pt=usual.text_size_pt)
        return replace(
            self, look=look, placement=usual.placement, handout=self.handout._replace(usual_print=None)
        )

    def located(self, problem: Problem, config: LoadedConfig) -> Problem:
        """Return the problem with the file and line of this puzzle's entry."""
        return config.in_entry(self.entry, problem, self.level_name)


@dataclass(frozen=True)
class Insert:
    """An insert is a page of the author's own among the mazes."""

    entry: int
    content: Story | Picture
    chapter: str | None = None
    frame: str | Picture | None = None


Item = PuzzleSpec | Insert


def specs_in(items: Iterable[Item]) -> list[PuzzleSpec]:
    return [item for item in items if isinstance(item, PuzzleSpec)]


def numbered(items: Sequence[Item]) -> list[Item]:
    """Return the items with each spec's numbering. Tags tell apart sheets that bear the same name."""
    specs = specs_in(items)
    titles = Counter(spec.heading.title for spec in specs)
    names = Counter((spec.pile, spec.pupil.name) for spec in specs if spec.pupil)
    seen = Counter[tuple[Pile | None, str]]()
    by_answer_key: dict[object, list[PuzzleSpec]] = {}
    for number, spec in enumerate(specs, 1):
        tag: int | None = number
        if spec.pupil:
            seen[name := (spec.pile, spec.pupil.name)] += 1
            tag = seen[name] if names[name] > 1 else None
        puzzle = (spec.pile, spec.recipe, spec.trail) if spec.pile and spec.handout.is_shared else number
        alike = by_answer_key.setdefault(puzzle, [])
        numbering = Numbering(
            number, tag, titles[spec.heading.title] > 1, alike[0].number if alike else number
        )
        alike.append(replace(spec, numbering=numbering))
    done: list[PuzzleSpec] = []
    for first, *others in by_answer_key.values():
        done += [replace(first, numbering=first.numbering._replace(sharers=tuple(others))), *others]
    in_order = iter(sorted(done, key=lambda spec: spec.number))
    return [next(in_order) if isinstance(item, PuzzleSpec) else item for item in items]


def drawn_shape(recipe: Recipe) -> Shape:
    """Return the shape that one of its kind's options holds, or else its outline."""
    return next((value for _, value in recipe.kind_options if isinstance(value, Shape)), recipe.shape)


class Faults:
    """This gathers the problems of a book's puzzles, so that one build reports them all.

    It keeps the first problem of each entry, level and picture, since the rest would only repeat it.
    """

    def __init__(self, config: LoadedConfig, spec_count: int) -> None:
        self.config, self.has_several = config, spec_count > 1
        self.problems: dict[object, Problem] = {}

    def __contains__(self, spec: PuzzleSpec) -> bool:
        return self._group(spec) in self.problems

    def add(self, spec: PuzzleSpec, error: InputError) -> None:
        problem = error.problems[0]
        if (self.has_several or spec.pupil) and spec.name not in problem.message:
            problem = replace(problem, message=problem.message + f" ({spec.name})")
        self.problems.setdefault(self._group(spec), spec.located(problem, self.config))

    def raise_any(self) -> None:
        if self.problems:
            raise InputError(*self.problems.values())

    @staticmethod
    def _group(spec: PuzzleSpec) -> object:
        return spec.entry, spec.level_name, drawn_shape(spec.handout.class_recipe or spec.recipe)
