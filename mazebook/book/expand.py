"""The first step turns the config's entries into one spec for each puzzle."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from mazebook.book.classes import check_letters, for_pupil, pile_of, with_chapter_repeated
from mazebook.book.spec import (
    Handout,
    Heading,
    Insert,
    Item,
    Numbering,
    Placement,
    PuzzleSpec,
    Reroll,
    Sizing,
    numbered,
    specs_in,
)
from mazebook.config.ages import AGES
from mazebook.config.document import key_name
from mazebook.config.entry import ROADS, Entry
from mazebook.config.levels import level_entries, named_difficulty, twin_levels
from mazebook.config.load import LoadedConfig
from mazebook.config.recipes import Position, recipe_at
from mazebook.config.roster.finding import full_names
from mazebook.config.roster.pupils import seeds_of
from mazebook.config.seeds import entry_seeds, seed_at
from mazebook.config.settings import Settings
from mazebook.config.worlds import story_for
from mazebook.core.errors import InputError, Problem
from mazebook.core.rng import derive, stream
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.look import Look, Markers
from mazebook.maze.ramparts.materials import MATERIALS
from mazebook.maze.worlds.world import BARE, Scenario


def expand(config: LoadedConfig, look: Look, fill: int, warnings: list[Problem]) -> list[Item]:
    """Return the book's specs and inserts in order. An entry with `count: fill` gets `fill` puzzles."""
    settings, entries = config.settings, config.settings.entries
    seeds = list(entry_seeds(entries, settings.seed))

    def positions(entry: Entry) -> list[Position]:
        count = fill if entry.count == "fill" else entry.count
        return [Position(at, count) for at in range(count)]

    def class_of(index: int) -> object:
        entry = entries[index]
        return (entry.roster, settings.in_piles(entry)) if entry.roster and not entry.page else None

    items: list[Item] = []
    # Entries in a row that share a class list are collated together.
    for has_class, run in groupby(range(len(entries)), class_of):
        if not has_class:
            for index in run:
                entry = entries[index]
                items += _inserts(index, entry) or [
                    _spec_at(index, entry, seeds[index], at, look) for at in positions(entry)
                ]
        elif sheets := [(index, position) for index in run for position in positions(entries[index])]:
            items += _class_specs(config, sheets, seeds, look, warnings)
    for spec in specs_in(items):
        try:
            if spec.trail:
                check_letters(spec.trail, spec.look)
        except InputError as error:
            raise InputError(spec.located(Problem(str(error), key="trail"), config)) from None
    items = [_with_signs(item, settings) for item in items]
    return numbered([*_with_materials(_with_stories(items, settings), settings)])


def _with_signs(item: Item, settings: Settings) -> Item:
    if not isinstance(item, PuzzleSpec):
        return item
    return replace(item, recipe=kind_of(item.recipe).with_signs(item.recipe, settings.maths_signs))


def _inserts(index: int, entry: Entry) -> list[Item]:
    return [
        Insert(index, content, None if at else entry.chapter, Position(at, 1).turn(entry.frame))
        for at, content in enumerate(entry.page)
    ]


def _spec_at(index: int, entry: Entry, entry_seed: str, position: Position, look: Look) -> PuzzleSpec:
    """Return what the entry asks for at one position, where its lists and ranges each have one value."""
    entry = entry.at(position.at)
    age, page = position.whole(entry.age), Position(entry.page_at(position.at), position.total)
    reroll = Reroll(position.at + 1, seed_at(entry, entry_seed, position.at))
    recipe = recipe_at(entry, position, _rerolled(reroll, entry))
    is_by_age = bool(age and not entry.size and not entry.corridor)
    look = _look_at(entry, position, age, look)
    return PuzzleSpec(
        entry=index,
        recipe=recipe,
        look=_on_roads(look, entry, position) if recipe.grid == ROADS else look,
        difficulty=recipe.difficulty,
        trail=position.turn(entry.trail) or kind_of(recipe).trail_of(recipe),
        grades_decoys=entry.decoys == "graded",
        sizing=Sizing(position.number(entry.corridor), age, entry.fit, is_by_age, recipe.grid == ROADS),
        reroll=reroll,
        heading=Heading(
            position.turn(entry.title) or "",
            position.turn(entry.text) or "",
            position.turn(entry.level) or "",
            position.turn(entry.rating),
        ),
        placement=Placement(
            page.turn(entry.per_page) or 1, page.turn(entry.frame), None if position.at else entry.chapter
        ),
        handout=Handout(),
        numbering=Numbering(),
    )


def _look_at(entry: Entry, position: Position, age: int | None, look: Look) -> Look:
    colors = position.turn(entry.colors)
    return replace(
        look,
        style=position.turn(entry.style) or look.style,
        material=material if (material := position.turn(entry.material) or "") in MATERIALS else "",
        markers=position.turn(entry.markers) or Markers(),
        palette=look.palette.recolored(colors) if colors else look.palette,
        text_size_pt=max(look.text_size_pt, position.turn(entry.text_size) or 0),
        art=bool(position.turn(entry.art)),
        rotate=bool(position.turn(entry.rotate)),
        working=bool(position.turn(entry.working)),
        decorations=entry.decorate,
        scene=position.turn(entry.scene),
        scenery=Scenario(world) if (world := position.turn(entry.scenery)) else None,
        wall_pt=position.number(entry.wall) or (AGES[age].wall_pt if age else None),
    )


def _on_roads(look: Look, entry: Entry, position: Position) -> Look:
    """Return the look with its world and its colours. `_with_stories` adds the story."""
    world = position.turn(entry.world) or BARE
    scenario = replace(
        look.scenario, world=world, spot=(position.whole(entry.spot) or 0) if world.name else 0
    )
    palette = replace(look.palette.on_white, fill=None, background=None, wash=None)
    return replace(look, scenario=scenario, palette=palette)


def _with_stories(items: list[Item], settings: Settings) -> Iterator[Item]:
    """Let each reader's pages in one world take turns through its stories and moods.

    An entry with a seed of its own counts by itself, so that no other entry can change its pages.
    """
    earlier = Counter[object]()
    for item in items:
        if isinstance(item, PuzzleSpec) and (item.sizing.has_roads or item.look.scenery):
            look, own_seed = item.look, settings.entries[item.entry].seed
            world = (look.scenery or look.scenario).world
            counted = world.name, item.entry if own_seed else None, item.pupil and item.pupil.name
            turn = first_turn(own_seed or [settings.seed], world.name) + earlier[counted]
            earlier[counted] += 1
            if look.scenery:
                look = replace(look, scenery=replace(look.scenery, turn=turn))
            else:
                story = story_for(world, look.markers, turn)
                look = replace(look, scenario=replace(look.scenario, story=story, turn=turn))
            item = replace(item, look=look)
        yield item


def _with_materials(items: Iterable[Item], settings: Settings) -> Iterator[Item]:
    """Let the citadels that have no material take each in turn. An entry with a seed counts by itself."""
    earlier = Counter[int | None]()
    for item in items:
        if isinstance(item, PuzzleSpec) and item.look.has_ramparts and not item.look.material:
            own_seed = settings.entries[item.entry].seed
            earlier[counted := item.entry if own_seed else None] += 1
            turn = first_turn(own_seed or [settings.seed], "material") + earlier[counted]
            item = replace(item, look=replace(item.look, material=[*MATERIALS][turn % len(MATERIALS)]))
        yield item


def first_turn(seeds: Sequence[str], name: str) -> int:
    """Return the turn with which a world's stories and moods begin, or a pupil's share of a list."""
    return int(stream(*seeds, name)() * 1000)


def _rerolled(reroll: Reroll, entry: Entry) -> str:
    """Return the seed to use. It changes each time that the entry lists the puzzle under `reroll`."""
    times = entry.reroll.count(reroll.number)
    return derive(reroll.first_seed, "reroll", times) if times else reroll.first_seed


def _dealt(entry: Entry, turn: int) -> Entry:
    """Return the entry with each list that is dealt among a class begun at a pupil's own turn."""
    lists = {name: each for name, each in entry.given.items() if Entry.KEYS[name].is_dealt and each}
    return entry.having(**{name: (each * 2)[turn % len(each) :][: len(each)] for name, each in lists.items()})


def _class_specs(
    config: LoadedConfig,
    sheets: Sequence[tuple[int, Position]],
    seeds: Sequence[str],
    look: Look,
    warnings: list[Problem],
) -> list[PuzzleSpec]:
    """Return a spec for each pupil and each of `sheets`, which are entries' indices and positions in them."""
    settings = config.settings
    first = settings.entries[sheets[0][0]]
    roster, in_piles = first.roster, settings.in_piles(first)
    assert roster
    levels = {index: level_entries(settings, index) for index in dict(sheets)}
    twins = {index: twin_levels(settings.entries[index], each) for index, each in levels.items()}
    pupils, specs = roster.class_list.pupils, []

    def spec_of(index: int, position: Position, level: str, turn: int) -> tuple[PuzzleSpec, float]:
        """Return a level's spec in print no larger than its entry's, and the size that it asks for."""
        entry = settings.entries[index]
        spec = _spec_at(index, _dealt(levels[index].get(level, entry), turn), seeds[index], position, look)
        own_pt, usual_pt = spec.look.text_size_pt, max(look.text_size_pt, position.turn(entry.text_size) or 0)
        return replace(spec, look=replace(spec.look, text_size_pt=min(own_pt, usual_pt))), own_pt

    for row, (pupil, identity, full_name) in enumerate(
        zip(pupils, seeds_of(pupils), full_names(pupils), strict=True)
    ):
        for sheet_number, (index, position) in enumerate(sheets, 1):
            entry, name = settings.entries[index], key_name(pupil.group)
            level = levels[index].get(name)
            name = name if level else ""
            alike = twins[index][name]
            difficulty = named_difficulty(entry, name) if level else pupil.level
            leader = next((each for each in alike if named_difficulty(entry, each) == difficulty), "")
            owner = ("class", leader or difficulty) if roster.same_maze else identity
            spec, level_pt = spec_of(index, position, name, turn := first_turn([seeds[index]], repr(owner)))
            reroll = Reroll(
                spec.reroll.number + (0 if roster.same_maze else row * position.total),
                seed_at(level or entry, seeds[index], position.at, *owner),
            )
            handout = Handout(
                pupil=replace(pupil, level=difficulty),
                full_name=full_name,
                group=pupil.group if in_piles or entry.levels else "",
                pile=pile_of(spec, position, sheet_number, settings) if in_piles else None,
                sheet_number=sheet_number,
                sheet_count=len(sheets),
                is_shared=roster.same_maze,
                text_size_pt=max(pupil.text_size_pt, level_pt),
            )
            recipe = replace(spec.recipe, seed=_rerolled(reroll, entry))
            spec = replace(spec, recipe=recipe, reroll=reroll, handout=handout)
            if alike[0] != name:
                twin, _ = spec_of(index, position, alike[0], turn)
                spec = replace(spec, sizing=spec.sizing._replace(twin=twin))
            specs.append(for_pupil(with_chapter_repeated(spec) if row else spec, config, warnings))
    return sorted(specs, key=lambda spec: spec.pile[:2] if spec.pile else ())
