"""A class list becomes a grid for the teacher to confirm, and that grid becomes a class list again."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from typing import Any

from mazebook.config.document import key_name
from mazebook.config.roster import read_class_list
from mazebook.config.roster.layout import COLUMN_KEYS, NO_COLUMN, Layout, understood
from mazebook.config.roster.pupils import SEED_HEADER, level_fault, seed_text, seeds_of
from mazebook.config.roster.read import class_table, faults_of, pupils_of
from mazebook.config.roster.words import LEVEL_CHOICES
from mazebook.core.errors import (
    InputError,
    did_you_mean,
)
from mazebook.core.tables import Row, Table, columns_of, quoted, tidy
from mazebook.core.tables.grid import (
    Grid,
    Keys,
    Verdict,
    first_of,
    grid_of,
    name_of,
    opening,
    without_original,
)

MOST_LEVELS = 12
HEADINGS = {
    "name": "Name",
    "first name": "First name",
    "surname": "Surname",
    "level": "Level",
    "id": "ID",
    "text size": "Text size",
}
NAMING = ("name", "first name", "surname")


def _layout(table: Table, keys: Keys, levels: Collection[str]) -> Layout:
    choices = {key: str(keys[key]) for key in COLUMN_KEYS if key in keys}
    return understood(table, "", choices, str(keys.get("name_order", "")) or None, levels)


def opened(data: bytes, keys: Keys, known: Collection[str], is_in_use: bool = False) -> dict[str, Any]:
    """Return the file as a grid. `known` are the levels that the config names.

    A list that `is_in_use` shows the roles that the build gives it, and a new one the likeliest.
    """
    table = class_table(data, str(keys.get("encoding", "")) or None)
    try:
        layout = _layout(table, keys, known)
    except InputError as error:  # The config names a column that is not there, and the roles are the cure.
        layout = _layout(table, {key: each for key, each in keys.items() if key not in COLUMN_KEYS}, known)
        layout.reading.doubts.append((error.problems[0].fault, ""))
    reading = layout.reading
    if is_in_use and not (layout.level or reading.doubts):
        reading.roles = {at: role for at, role in reading.roles.items() if role != "level"}
    if is_in_use and not layout.text_size:
        reading.roles = {at: role for at, role in reading.roles.items() if role != "text size"}
    pupils = pupils_of(layout, known)
    seeds = dict(zip(reading.body, seeds_of(pupils), strict=True))
    as_saved = replace(table, is_encoding_guessed=False)

    def about(row: Row) -> dict[str, str]:
        lasting = set(faults_of(without_original(row), layout, as_saved, known))
        doubt = first_of(each for each in faults_of(row, layout, table, known) if each not in lasting)
        seed = "" if reading.doubts else seed_text(seeds[row])
        return {"doubt": doubt, "name": layout.name_of(row), "seed": seed}

    grid = grid_of(reading, keys, about, is_in_use, [SEED_HEADER])
    # In a list that gives the book its levels already, an unknown one is a slip until the teacher says not.
    if not (is_in_use and layout.level):
        words = dict.fromkeys(row.cells[at] for at in grid.with_role("level") for row in grid.rows)
        grid = grid.model_copy(update={"levels": [*words]})
    return opening(grid, table, reading)


def tried(grid: Grid, known: Collection[str]) -> Verdict:
    """Return what a build would read. The file is written, and read back as a build reads it."""
    if not grid.with_role("name", "first name"):
        return Verdict(faults=["choose Name above the column that holds the names"] if grid.used else [])
    accepted = {key_name(each) for each in grid.levels}
    in_column = [tidy(row.cells[at]) for at in grid.with_role("level") for row in grid.used.values()]
    new = {key_name(each): each for each in reversed(in_column) if level_fault(each, known)}
    if len(new) > MOST_LEVELS:
        return Verdict(
            faults=[f"the column of levels has over {MOST_LEVELS} different words; choose another"]
        )
    levels = {*known, *accepted.intersection(new)}
    headings, table, keys, layout = _as_confirmed(grid, levels)
    pupils = pupils_of(layout, levels)
    added = [each for each in dict.fromkeys(new.get(key_name(each)) for each in in_column) if each]
    verdict = Verdict(keys=keys, levels=[each for each in added if key_name(each) in accepted])
    for at, row, pupil in zip(grid.used, layout.reading.body, pupils, strict=True):
        level = layout.seed_and_level(row)[1]
        near = key_name(level) in new and did_you_mean(level, [*LEVEL_CHOICES, *known])
        verdict.rows[at] = {
            "read": [pupil.name, pupil.first_name],
            "level": pupil.group,
            "fault": first_of(faults_of(row, layout, table, levels)),
            "unknownLevel": level if level_fault(level, levels) else "",
            "warning": f"{quoted(level)} will be a new level; {near}" if near else "",
        }
    if not any(each["fault"] for each in verdict.rows.values()):
        # A maze can follow from what the cells do not show, such as the number behind 007.
        pairs = zip(grid.used.items(), pupils, strict=True)
        before = {at: row.seed for (at, row), pupil in pairs if row.name == pupil.name}
        now = dict(zip(grid.used, map(seed_text, seeds_of(pupils)), strict=True))
        is_moved = any(seed not in ("", now[at]) for at, seed in before.items())
        verdict.file = grid.written(headings, **({SEED_HEADER: before} if is_moved else {}))
        given: dict[str, Any] = keys
        notes = read_class_list(verdict.file, "", own_levels=levels, **given).notes
        verdict.notes = [each.removeprefix(": ") for each in notes]
    return verdict


def _as_confirmed(grid: Grid, levels: Collection[str]) -> tuple[list[str], Table, Keys, Layout]:
    """Return the first way to write the grid in which the reader finds its roles without a guess."""
    roles = grid.roles
    for renamed in ((), NAMING):
        table = class_table(grid.written(headings := grid.headings(HEADINGS, renamed)))
        for keys in _ways(grid, table):
            with suppress(InputError):  # The original's keys may name a heading that has been changed.
                reading = (layout := _layout(table, keys, levels)).reading
                if reading.roles == roles and not (reading.doubts or reading.notes):
                    return headings, table, keys, layout
    raise InputError("choose one column as Name, or one as First name with another as Surname")


def _ways(grid: Grid, table: Table) -> Iterator[Keys]:
    """Yield the original's keys, since they may put the surname first, and then ever more of our own."""
    kept = {key: each for key, each in grid.keys.items() if key == "name_order"}
    if original := {key: each for key, each in grid.keys.items() if key in COLUMN_KEYS}:
        yield kept | original
    columns = columns_of(table.rows[0], table.rows[1:])
    chosen = [
        (key, " + ".join(name_of(columns, at) for at in grid.with_role(*roles)) or NO_COLUMN)
        for key, roles in zip(COLUMN_KEYS, (NAMING, ["level"], ["id"], ["text size"]), strict=True)
    ]
    for count in range(len(chosen) + 1):
        yield from (kept | dict(some) for some in combinations(chosen, count))
