"""Some problems show only when keys are taken together."""

from collections.abc import Iterator, Sequence

from mazebook.config.ages import AGES
from mazebook.config.document import NEW_ENTRY, Location, key_name
from mazebook.config.entry import KIND_OPTIONS, MAX_MAZES, ROADS, WITH_WALLS, Entry, keys_of
from mazebook.config.levels import level_entries, level_place, level_problems, pupils_without_work
from mazebook.config.merging import unfit_for_tone
from mazebook.config.printers import LEAST_LINE_PT
from mazebook.config.products import product_problems
from mazebook.config.recipes import Position, recipe_at
from mazebook.config.settings import Settings
from mazebook.core.errors import Cure, Explanation, fill_in, in_file, set_key
from mazebook.core.placeholders import marks_in
from mazebook.kinds.registry import KINDS, implying_key, kind_of
from mazebook.maze.draw.styles import RAMPARTS
from mazebook.maze.grids.registry import cell_estimate
from mazebook.maze.making.levels import FIENDISH, LEVELS, level_of
from mazebook.maze.making.recipe import PLAIN, Recipe
from mazebook.maze.shapes.shape import RECTANGLE, Shape

MAX_BOOK_CELLS = 50_000_000
NAME_MARKS = ("name", "first_name")
TRUE_OF_ANY_KIND = ("grid", "shape", "braid", "weave")
"""The defaults of these keys may be spelled out even for a kind that allows no other value."""
OPPOSITE_GATES = ("auto", "top-bottom", "left-right", "corners")
FILL_SAMPLE = 60
"""This many positions of `count: fill` are checked here. The build checks the ones that it uses."""

Remark = tuple[Location, str]

RELIES_ON = {
    **dict.fromkeys(("title", "text", "trail", "secret"), ("roster",)),
    **{name: ("roster",) for name, key in Entry.KEYS.items() if key.form.control == "shape"},
    **dict.fromkeys(("binding", "bleed"), ("print",)),
    "barcode": ("isbn",),
    "highlight": ("title", "language", "wording"),
    "ink": ("paper", "binding"),
    "max_pages": ("binding",),
    "paper": ("binding",),
    "count": ("max_pages", "size"),
    "levels": ("roster",),
    "material": ("style",),
    "percentile": ("difficulty",),
    "print": ("title",),
    "qr": ("site",),
    "spot": ("world",),
    "stock": ("ink",),
}
"""A finding about one of these keys is true only if the keys beside it were read without a fault."""


def locate(settings: Settings, index: int, key: str | None, level: str | None = None) -> Location:
    """Return where an entry, or one of its levels, got this key from."""
    if key is None:
        return "pages", index
    levels = settings.entries[index].levels
    is_shared = key in settings.pages[index].given or key in settings.defaults.given
    for name in [level] if level in levels else () if is_shared else levels:
        if name and key in levels[name].given:
            return *level_place(settings, index, name), key
    if key in settings.pages[index].given:
        return "pages", index, key
    return ("defaults", key) if is_shared else ("pages", index)


def with_levels(settings: Settings, index: int) -> dict[str | None, Entry]:
    """Return the entry's levels, and the entry itself unless every pupil has one of those."""
    entry, found = settings.entries[index], dict[str | None, Entry]()
    pupils = entry.roster.class_list.pupils if entry.roster else ()
    if not pupils or any(key_name(pupil.group) not in entry.levels for pupil in pupils):
        found[None] = entry
    return found | level_entries(settings, index)


def problems_in(settings: Settings) -> Iterator[Remark]:
    """Yield all that must be mended, each with the key that it is about."""
    yield from _book_problems(settings)
    work = [with_levels(settings, index) for index in range(len(settings.pages))]
    if with_puzzles := [entry for each in work for entry in each.values() if not entry.page]:
        yield from ((("defaults", key), why) for key, why in _foreign_keys(settings.defaults, with_puzzles))
    mazes = cells = 0
    for index, entry in enumerate(settings.entries):
        if entry.page:
            for key in sorted(
                name for name in settings.pages[index].given if not Entry.KEYS[name].suits_own_page
            ):
                yield ("pages", index, key), 'an entry with "page" has no mazes; ' + NEW_ENTRY
            continue
        count = FILL_SAMPLE if entry.count == "fill" else entry.count
        if entry.count != "fill":
            mazes += count * entry.copies
        if mazes > MAX_MAZES:
            yield (
                locate(settings, index, "count"),
                f"over the limit of {MAX_MAZES:,} mazes in a book; make two books",
            )
            return
        foreign = dict(_foreign_keys(settings.pages[index], [*work[index].values()]))
        foreign |= _unfit_for_roads(settings.pages[index], entry)
        foreign |= _unused_material(settings.pages[index], [*work[index].values()])
        foreign |= _unused_markers(settings.pages[index], [*work[index].values()])
        remarks = {
            locate(settings, index, key): why
            for key, why in (*foreign.items(), *level_problems(entry), *pupils_without_work(settings, index))
        }
        most_cells = 0
        for level, own in work[index].items():
            recipes = [recipe_at(own, Position(at, count)) for at in range(count)]
            found: dict[str | None, str] = dict(_entry_problems(own, settings))
            for recipe in dict.fromkeys(recipes):
                conflicts = {each.key: each.message for each in kind_of(recipe).conflicts(recipe)}
                found = conflicts | dict(_level_problems(recipe)) | found
            for at, recipe in enumerate(recipes if RAMPARTS in own.style else ()):
                found = _unfit_for_ramparts(own.at(at), Position(at, count), recipe) | found
            written = (*([entry.levels[level]] if level else []), settings.pages[index], settings.defaults)
            found |= dict(_rival_kinds(written)) | _unfit_for_tone(own, recipes)
            found |= dict(_foreign_keys(entry.levels[level], [own]) if level else ())
            remarks = {locate(settings, index, key, level): why for key, why in found.items()} | remarks
            if entry.count != "fill" and "size" not in found:
                most_cells = max(most_cells, sum(cells_in(recipe, own) for recipe in recipes))
        yield from remarks.items()
        cells += most_cells * entry.copies
        if cells > MAX_BOOK_CELLS:
            yield locate(settings, index, "count"), TOO_MANY_CELLS
            return


TOO_MANY_CELLS = (
    f"over the limit of {MAX_BOOK_CELLS // 10**6} million cells in a book; use fewer or smaller mazes"
)


def cells_in(recipe: Recipe, entry: Entry) -> int:
    """Return how many cells the maze has, or about how many if its size is not given."""
    if recipe.size:
        return cell_estimate(recipe.grid, recipe.size, recipe.shape)
    preset = AGES[entry.age[0].last] if entry.age else level_of(recipe.difficulty)
    return recipe.effort * 3 if recipe.effort else preset.columns * preset.rows


def _foreign_keys(written: Entry, entries: Sequence[Entry]) -> Iterator[tuple[str, str]]:
    """Return the written keys that no kind among these entries can use."""
    kinds = list(dict.fromkeys(name for entry in entries for name in entry.kind))
    usable = dict.fromkeys(key for name in kinds for key in keys_of(name))
    for key in sorted(written.given.keys() - usable.keys()):
        if key not in TRUE_OF_ANY_KIND or written[key] != Entry.KEYS[key].default_value:
            own = ", ".join(each for each in usable if not _is_of_the_page(each))
            owner = next((name for name in KINDS if key in KIND_OPTIONS and key in keys_of(name)), None)
            other = ", or " + set_key("write", "kind", owner) if owner else ""
            yield (
                key,
                Explanation(
                    f'"kind: {", ".join(kinds)}" cannot use ',
                    Cure(f'"{key}"', "{key}", key),
                    "; remove it",
                    other,
                    Cure(
                        f". It can use {own}, and the keys of the page, such as title, per_page and roster",
                        "",
                    ),
                ),
            )


def _unfit_for_roads(written: Entry, entry: Entry) -> dict[str, str]:
    """Return the written keys that do not go with the entry's world or its roads, each with the cure."""
    if any(entry.world) and ROADS not in entry.grid:
        return {"grid": "a world is made of roads; remove grid, or the world"}
    if any(max(ramp.first, ramp.last) for ramp in written.spot) and not any(entry.world):
        return {"spot": "things are hidden in a world; " + set_key("add", "world", "farm")}
    most = max(max(ramp.first, ramp.last) for ramp in entry.spot)
    if short := next((each for each in entry.world if each and len(each.to_spot) < most), None):
        count = len(short.to_spot)
        return {"spot": f'"{short.name}" has {count} under "to_spot"; add more there, or ask for {count}'}
    if not entry.has_only_roads:
        return {}
    other = "the world" if any(entry.world) else "use another grid"
    found = {
        key: f'roads have no use for "{key}"; remove it, or {other}'
        for key in sorted(written.given.keys() & WITH_WALLS)
        if written[key] != Entry.KEYS[key].default_value
    }
    if any(each.size_pt for each in written.markers):
        found["markers"] = "beside roads, the hero and the goal have a size of their own; remove size"
    if any(each.kind == "none" for each in written.markers):
        found["markers"] = "roads always show their start and their finish; remove markers"
    if any(entry.world) and any(each.keys() - {"answer", "accent"} for each in written.colors):
        found["colors"] = (
            "a world has colours of its own; keep only answer and accent, or write your own world"
        )
    return found


def _unfit_for_ramparts(entry: Entry, position: Position, recipe: Recipe) -> dict[str, str]:
    """Return the first key that does not go with ramparts, if the maze at this position has those."""
    if position.turn(entry.style) != RAMPARTS or recipe.shape.subject:  # a tone refuses the style itself
        return {}
    fills = 'fills the room round its maze; remove "{}"'.format
    faults = (
        (
            "style",
            recipe.kind != PLAIN,
            f'has no room for the signs of "kind: {recipe.kind}"; remove the kind',
        ),
        ("grid", recipe.grid != "square", "needs the square grid; remove grid"),
        ("shape", recipe.shape != RECTANGLE, "is built on a rectangle; remove shape"),
        ("weave", recipe.weave, "hides no walk under another; remove weave"),
        (
            "gates",
            recipe.gates not in OPPOSITE_GATES,
            f"leads from one side to the opposite one; choose gates from {', '.join(OPPOSITE_GATES)}",
        ),
        (
            "colors",
            {"wall", "fill"}.intersection(position.turn(entry.colors) or ()),
            "has the colours of its material; remove wall and fill",
        ),
        *((key, position.turn(entry[key]), fills(key)) for key in ("scene", "scenery", "decorate")),
    )
    found = ({key: f'"style: ramparts" {why}, or use another style'} for key, is_so, why in faults if is_so)
    return next(found, {})


def _unused_material(written: Entry, entries: Sequence[Entry]) -> dict[str, str]:
    if set(written.material) == {"auto"} or any(RAMPARTS in entry.style for entry in entries):
        return {}
    return {"material": "only ramparts have a material; " + set_key("write", "style", RAMPARTS)}


def _unfit_for_tone(entry: Entry, recipes: Sequence[Recipe]) -> dict[str | None, str]:
    cures = {
        "grid": "a tone is drawn on the flow or the vortex grid; use one of those, or remove grid",
        "shape": "a tone has the shape of its own picture; remove shape, or the tone",
        "style": "a tone is drawn by the weight of plain walls; remove style, or the tone",
    }
    toned = (at for at, recipe in enumerate(recipes) if recipe.shape.subject)
    return {key: cures[key] for at in toned for key in sorted(unfit_for_tone(entry, at))}


def _unused_markers(written: Entry, entries: Sequence[Entry]) -> dict[str, str]:
    """Return the fault of an entry that has pictures for items or hazards, and no kind that has those."""
    is_used = any("items" in entry.usable_keys for entry in entries)
    if is_used or not any(each.item or each.hazard for each in written.markers):
        return {}
    return {"markers": 'item and hazard are pictures for "kind: collect"; remove them, or write that kind'}


def _is_of_the_page(key: str) -> bool:
    is_reserved = any(key in kind.options or key in kind.keys for kind in KINDS.values())
    return key == "kind" or not (is_reserved or Entry.KEYS[key].changes_maze)


def _rival_kinds(layers: Sequence[Entry]) -> Iterator[tuple[str | None, str]]:
    """Refuse two keys that each imply a kind, in the first layer that names or implies any."""
    first = next((each for each in layers if "kind" in each.given or each.implied_kinds), None)
    if first and "kind" not in first.given and len(kinds := first.implied_kinds) > 1:
        keys = " and ".join(f'"{implying_key(name)}"' for name in kinds)
        cure = f'give each an entry, or let them take turns with "kind: [{", ".join(kinds)}]" and a count'
        yield implying_key(kinds[-1]), f"{keys} make different kinds of puzzle; {cure}"


def _level_problems(recipe: Recipe) -> Iterator[tuple[str, str]]:
    level = LEVELS.get(recipe.difficulty)
    if recipe.difficulty == FIENDISH and recipe.kind != PLAIN:
        yield "difficulty", f'only a plain maze can be fiendish; "kind: {recipe.kind}" goes up to expert'
    if recipe.difficulty == FIENDISH and recipe.percentile is not None:
        yield "percentile", "a fiendish maze is built, not picked from a band; remove percentile"
    elif recipe.percentile is not None and not (level and level.low <= recipe.percentile <= level.high):
        bands = ", ".join(f"{name} {each.low:g} to {each.high:g}" for name, each in LEVELS.items())
        yield "percentile", f"a percentile needs the difficulty whose band holds it: {bands}"


def _entry_problems(entry: Entry, settings: Settings) -> Iterator[tuple[str, str]]:
    if entry.effort and any({ramp.first, ramp.last} - {"any", FIENDISH} for ramp in entry.difficulty):
        yield "effort", "effort is used instead of difficulty; remove one of them"
    if entry.count == "fill" and not settings.max_pages:
        yield (
            "count",
            '"fill" needs to know how many pages to fill; '
            + Explanation(Cure("add max_pages to the book", "fill in {key} for the book", "max_pages")),
        )
    for key, written in marked_texts(entry).items():
        marks = " ".join(written)
        if not entry.roster:
            if any(f"{{{mark}}}" in marks.lower() for mark in NAME_MARKS):
                yield key, "{name} needs a class list; " + fill_in("roster", "add roster: class.csv")
        elif (
            key in _shaped_texts(entry)
            and entry.roster.same_maze
            and marks_in(marks).intersection(pupils_marks(entry))
        ):
            yield key, "mazes in the shape of each name cannot all be the same; remove same_maze"
    known = pupils_marks(entry)
    for key in _shaped_texts(entry).keys() & KIND_OPTIONS:
        for mark in sorted(marks_in(" ".join(_shaped_texts(entry)[key])).difference(known)):
            yield key, f"there is no {{{mark}}} to fill a {key} in with; write the word itself"
    if any(entry.scene) and max(entry.per_page) > 1:
        yield "scene", "a scene fills its page; remove per_page, or the scene"
    if any(entry.scenery):
        for key in ("scene", "decorate"):
            if any(entry[key]):
                yield "scenery", f"the scenery takes the room round the maze; remove {key}, or the scenery"
        if any("background" in each for each in (*entry.colors, settings.colors)):
            yield (
                "scenery",
                "in scenery a maze lies on white; remove the background, or the scenery",
            )
    if settings.printer and any(min(ramp.first, ramp.last) < LEAST_LINE_PT for ramp in entry.wall):
        yield "wall", f"{settings.printer.name} prints no line under {LEAST_LINE_PT}pt; use that or more"


def _book_problems(settings: Settings) -> Iterator[Remark]:
    if all(entry.page for entry in settings.pages):
        yield ("pages",), "the book has no mazes; add an entry" + in_file(' such as "- count: 10"', "")
    if settings.defaults.page:
        yield ("defaults", "page"), "every entry would be this page; move it to an entry of pages"
    for index in [
        index for index, entry in enumerate(settings.entries) if entry.count == "fill" and not entry.page
    ][1:]:
        yield locate(settings, index, "count"), 'only one entry can be "fill"; give this one a number'
    if settings.qr and not (settings.site and settings.site.url):
        yield (
            ("qr",),
            "a code needs an address to lead to; "
            + fill_in("site.url", "add site: {url: https://example.org/mazes}"),
        )
    yield from product_problems(settings)


def pupils_marks(entry: Entry) -> list[str]:
    return list(entry.roster.class_list.pupils[0].marks if entry.roster else NAME_MARKS)


def _shaped_texts(entry: Entry) -> dict[str, list[str]]:
    """Return the texts that are made into shapes, by key."""
    return {
        key: [each.value for each in entry[key] if isinstance(each, Shape) and each.kind == "text"]
        for key in entry.given
        if Entry.KEYS[key].reader.takes_turns and any(isinstance(each, Shape) for each in entry[key])
    }


def marked_texts(entry: Entry) -> dict[str, Sequence[str]]:
    """Return the texts that may hold a {mark}, by key."""
    return {
        "title": entry.title,
        "text": entry.text,
        **_shaped_texts(entry),
        "trail": [text for trail in entry.trail if trail for text in trail.texts],
        "secret": [each.word for each in entry["secret"] if each],
    }
