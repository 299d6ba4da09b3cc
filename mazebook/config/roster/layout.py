"""What each column of a list is used for."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from mazebook.config.roster import columns as find
from mazebook.config.roster.header import make_a_header
from mazebook.config.roster.names import Naming, naming_of
from mazebook.config.roster.table import Row
from mazebook.config.roster.words import basic_role_of
from mazebook.errors import InputError, Problem
from mazebook.placeholders import mark_name


@dataclass(frozen=True)
class Layout:
    naming: Naming
    seed: tuple[int, ...]
    """The columns whose text, joined, gives a pupil's mazes."""
    level: int | None
    id: int | None
    own_levels: Collection[str]
    marks: Mapping[str, int]
    """The columns that have headers, by the mark that stands for each."""


def layout_of(
    header: Row | None,
    body: Sequence[Row],
    choices: dict[str, str],
    name_order: str | None,
    file: str,
    notes: list[str],
    own_levels: Collection[str],
) -> Layout:
    columns = find.columns_of(header, body)
    picked = _picked(columns, choices)
    if "level_column" not in picked and (own := find.own_level_column(columns, own_levels)):
        picked["level_column"] = [own]
    free = [column for column in columns if not any(column in each for each in picked.values())]
    names = seed = picked.get("name_column", [])
    if not names:
        names, seed = _names_and_seed(free, file, notes)
    free = [column for column in free if column not in names]
    level = picked["level_column"][0] if "level_column" in picked else find.level_column(free, notes)
    id = picked["id_column"][0] if "id_column" in picked else find.id_column(free)
    return Layout(
        naming_of(names, name_order, chosen="name_column" in picked),
        tuple(each.index for each in seed),
        level.index if level else None,
        id.index if id else None,
        own_levels,
        {mark_name(column.header): column.index for column in reversed(columns) if column.header},
    )


def _picked(columns: list[find.Column], choices: dict[str, str]) -> dict[str, list[find.Column]]:
    problems: list[Problem] = []
    picked: dict[str, list[find.Column]] = {}
    for key, choice in choices.items():
        try:
            picked[key] = find.chosen(columns, key, choice)
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return picked


def _names_and_seed(
    columns: list[find.Column], file: str, notes: list[str]
) -> tuple[list[find.Column], list[find.Column]]:
    """Seeds come from the basic headers alone, so that learning a language changes nobody's maze."""
    basic = [replace(column, role=basic_role_of(column.header)) for column in columns]
    if not make_a_header([column.role for column in basic if column.role]):
        basic = [
            replace(each, header="", values=(*filter(None, [each.header]), *each.values)) for each in basic
        ]
    by_index = {column.index: column for column in columns}
    seed: list[find.Column] = []
    with suppress(InputError):
        seed = [by_index[each.index] for each in find.name_columns(basic, file, [])]
    is_headed = any(basic_role_of(column.header) for column in seed)
    try:
        names = find.name_columns(columns, file, notes)
    except InputError:
        # "Name" beside "Nama" is a list in two languages, and no reason to stop.
        if not is_headed:
            raise
        names = seed
    # Whole names need no more: in Brazil, the "Apelido" beside them is a nickname.
    if is_headed and len(seed) == 1 and seed[0].role == "name" and find.holds_whole_names(seed[0]):
        names = seed
    return names, seed if any(column in names for column in seed) else names
