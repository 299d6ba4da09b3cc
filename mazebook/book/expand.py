"""From the config's entries to one order for each maze."""

from itertools import groupby

from mazebook.book.classes import class_orders, drawable
from mazebook.book.entries import inserts, order_at
from mazebook.book.spec import Insert, Order, numbered, orders_in
from mazebook.config.entry import Entry
from mazebook.config.load import LoadedConfig
from mazebook.config.recipes import Position
from mazebook.config.seeds import entry_seeds
from mazebook.core.errors import InputError, Problem
from mazebook.maze.draw.look import Look


def spell_out(config: LoadedConfig, look: Look, fill: int, warnings: list[Problem]) -> list[Order | Insert]:
    """`fill` is the count of the entry that says `count: fill`."""
    settings, entries = config.settings, config.settings.entries
    seeds = list(entry_seeds(entries, settings.seed))

    def positions(entry: Entry) -> list[Position]:
        count = fill if entry.count == "fill" else entry.count
        return [Position(at, count) for at in range(count)]

    def class_of(index: int) -> object:
        entry = entries[index]
        return (entry.roster, settings.in_piles(entry)) if entry.roster and not entry.page else None

    items: list[Order | Insert] = []
    # Entries in a row that share a class list are collated together.
    for shared, run in groupby(range(len(entries)), class_of):
        if not shared:
            for index in run:
                entry = entries[index]
                items += inserts(index, entry) or [
                    order_at(index, entry, seeds[index], at, look) for at in positions(entry)
                ]
        elif sheets := [(index, position) for index in run for position in positions(entries[index])]:
            items += class_orders(config, sheets, seeds, look, warnings)
    for order in orders_in(items):
        try:
            if order.trail:
                drawable(order.trail, order.look)
        except InputError as error:
            problem = Problem(str(error), key="trail")
            raise InputError(config.in_entry(order.entry, problem, order.level_key)) from None
    return numbered(items)
