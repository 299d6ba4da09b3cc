"""A card is what the site says about one maze, and what the maze can be filtered by."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from mazebook.book.book import PlacedSheet
from mazebook.config.entry import ROADS
from mazebook.core.words import Words
from mazebook.kinds.registry import kind_of
from mazebook.maze.making.levels import DIFFICULTIES
from mazebook.maze.making.puzzle import Puzzle, WalledPuzzle
from mazebook.maze.making.recipe import PLAIN
from mazebook.maze.shapes.shape import RECTANGLE
from mazebook.maze.worlds.world import said
from mazebook.output.site.lessons import lesson
from mazebook.output.site.pictures import Pictures

FACETS = ("difficulty", "kind", "world", "grid", "shape", "generator")


@dataclass(frozen=True)
class Card:
    id: str
    number: int
    title: str
    text: str
    chapter: str
    stars: int
    level: str
    """This is the word for the maze's stars. It is empty on a pupil's sheet."""
    facets: dict[str, str]
    facts: list[tuple[str, str]]
    summary: str
    generator: str
    """This is empty for a kind that uses no generator."""
    world: str
    """This is the title of the maze's world, if it has one."""
    thumbnail_name: str
    in_own_colors: bool
    """The thumbnail stays on light paper in the dark."""
    credit: str
    """This line credits the maze's bundled pictures, if it has any."""
    qr_url: str
    trail_prompt: str
    """This says what the letters on the way are for. It is empty without a trail."""
    trail_length: int

    @property
    def folder(self) -> str:
        """Return the maze's folder. Printed QR codes lead there, so it must never change."""
        return f"maze/{self.id}"

    @property
    def page(self) -> str:
        return f"{self.folder}/index.html"

    @property
    def thumbnail(self) -> str:
        return f"{self.folder}/{self.thumbnail_name}"


def _label(facet: str, value: str, words: Words) -> str:
    """Return the word for a facet's value. What the catalogue has no word for goes by its own name."""
    if facet == "generator":
        return lesson(value, words).title
    if facet == "difficulty":
        return words.say("card.ungraded" if value == "any" else f"book.{value}")
    return words.phrases.get(f"{facet}.{value}", value.capitalize())


def _shape(puzzle: Puzzle) -> str:
    """Return the sort of shape, and not its text or its file's name, which may be a pupil's."""
    shape = puzzle.recipe.shape
    if shape == RECTANGLE and puzzle.recipe.grid == "polar":
        return "circle"
    return shape.value if shape.kind == "named" else shape.kind


def _traits(puzzle: Puzzle, has_world: bool, words: Words) -> list[str]:
    """Return what sets a puzzle apart from a plain square maze.

    That is its kind, and each value of the kind's own keys for which its words have a `trait.` phrase.
    """
    recipe = puzzle.recipe
    if recipe.kind != PLAIN:
        names = (f"trait.{value}" for _, value in recipe.kind_options if isinstance(value, str))
        return [_label("kind", recipe.kind, words), *filter(None, map(words.phrases.get, names))]
    if isinstance(puzzle, WalledPuzzle) and puzzle.maze.crossings:
        return [words.say("trait.woven")]
    return [] if recipe.grid == "square" or has_world else [_label("grid", recipe.grid, words)]


def card_of(sheet: PlacedSheet, chapter: str, drawn: Pictures, words: Words) -> Card:
    """Return a sheet's card. A pupil's shows nothing from which the pupil's level could be told."""
    puzzle, is_graded = sheet.puzzle, not sheet.spec.pupil
    recipe, grid = puzzle.recipe, puzzle.grid
    difficulty = sheet.named_level if is_graded else "any"
    word = "" if difficulty == "any" else _label("difficulty", difficulty, words)
    level = (sheet.spec.heading.word or word) if is_graded else ""
    cells = words.say("card.cell_count", count=len(grid))
    size = f"{grid.columns} × {len(grid) // grid.columns}" if grid.columns else cells
    kind, world = kind_of(recipe), sheet.look.scenario.world
    world_name = PurePath(world.name).stem
    world_title = said(world.title, words.language) or world_name.capitalize()
    has_grid, has_roads = "grid" in kind.keys, recipe.grid == ROADS
    if has_roads or not (has_grid or grid.columns):  # a road has no cells that a visitor could count
        size = ""
    facts = {
        "facet.difficulty": level,
        "card.size": size,
        "facet.world": world_title,
        "facet.grid": _label("grid", recipe.grid, words) if has_grid else "",
    }
    if is_graded:
        facts |= {
            "card.effort": words.figure(puzzle.grade.effort),
            "card.traps": words.figure(puzzle.grade.traps),
        }
    generator = recipe.generator if "generator" in kind.keys and not has_roads else ""
    shape = "" if has_roads else _shape(puzzle)
    facets = difficulty, recipe.kind, world_name, recipe.grid, shape, generator
    traits = ", ".join(map(words.in_sentence, _traits(puzzle, bool(world_name), words)))
    return Card(
        id=puzzle.id,
        number=sheet.number,
        title=sheet.title,
        text=sheet.text,
        chapter=chapter,
        stars=sheet.stars if sheet.shows_grade else 0,
        level=level,
        facets=dict(zip(FACETS, facets, strict=True)),
        facts=[(words.say(key), value) for key, value in facts.items() if value],
        summary=" · ".join(filter(None, (level, world_title, size, traits))),
        generator=generator and _label("generator", generator, words),
        world=world_title,
        thumbnail_name=drawn.thumbnail,
        in_own_colors=drawn.thumbnail_in_own_colors,
        credit=sheet.credit,
        qr_url=sheet.qr_url or "",
        trail_prompt=sheet.trail_prompt,
        trail_length=len(sheet.spec.trail.labels) if sheet.spec.trail else 0,
    )


def filters(cards: Sequence[Card], words: Words) -> dict[str, list[tuple[str, str]]]:
    """Return each facet in which the mazes differ, with its values and their labels."""
    found = {}
    for facet in FACETS:
        values = sorted({card.facets[facet] for card in cards} - {""})
        if facet == "difficulty":
            values.sort(key=lambda name: (name == "any", DIFFICULTIES.index(name)))
        if len(values) > 1 or (facet == "world" and values and not all(card.world for card in cards)):
            found[facet] = [
                (value, _own_word(cards, facet, value) or _label(facet, value, words)) for value in values
            ]
    return found


def _own_word(cards: Sequence[Card], facet: str, value: str) -> str:
    """Return a world's title, or the author's word for a difficulty if just its mazes all have that."""
    if facet == "world":
        return next(card.world for card in cards if card.facets[facet] == value)
    words = {card.level for card in cards if card.facets[facet] == value}
    others = {card.level for card in cards if card.facets[facet] != value}
    return words.pop() if facet == "difficulty" and len(words) == 1 and not words & others else ""


def neighbors(cards: Sequence[Card], index: int) -> dict[str, object]:
    """Return where Next and Previous lead under any filter, so that no page need list every maze."""
    card = cards[index]
    return {
        "facets": card.facets,
        "prev": list(_nearest(card, reversed(cards[:index]))),
        "next": list(_nearest(card, cards[index + 1 :])),
    }


def _nearest(card: Card, others: Iterable[Card]) -> Iterator[dict[str, object]]:
    """Yield the first maze under each filter that shows `card`, which is each choice of its facets."""
    met: list[set[str]] = []
    for other in others:
        shared = {name for name, value in card.facets.items() if other.facets.get(name) == value}
        if any(shared <= nearer for nearer in met):
            continue
        met.append(shared)
        yield {"page": other.page, "title": other.title, "shared": sorted(shared)}
        if len(shared) == len(card.facets):
            return
