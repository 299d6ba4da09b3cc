"""The problems of a book's puzzles, gathered so that one build reports them all."""

from dataclasses import replace

from mazebook.book.manifest import drawn_shape
from mazebook.book.orders import Order
from mazebook.config.load import LoadedConfig
from mazebook.core.errors import InputError, Problem


class Faults:
    """It keeps the first problem of each entry, level and picture, since the rest would only repeat it."""

    def __init__(self, config: LoadedConfig, order_count: int) -> None:
        self.config, self.has_several = config, order_count > 1
        self.problems: dict[object, Problem] = {}

    def __contains__(self, order: Order) -> bool:
        return _alike(order) in self.problems

    def add(self, order: Order, error: InputError) -> None:
        problem = error.problems[0]
        if (self.has_several or order.pupil) and order.called not in problem.message:
            problem = replace(problem, message=f"{problem.message} ({order.called})")
        self.problems.setdefault(_alike(order), self.config.in_entry(order.entry, problem, order.level_key))

    def refuse(self) -> None:
        if self.problems:
            raise InputError(*self.problems.values())


def _alike(order: Order) -> object:
    return order.entry, order.level_key, drawn_shape(order.model or order.recipe)
