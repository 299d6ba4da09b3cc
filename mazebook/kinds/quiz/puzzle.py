"""A quiz's puzzle has a question in each box, and answers on the arrows between them."""

from dataclasses import dataclass
from typing import NamedTuple

from mazebook.core.fonts.lines import emoji_in
from mazebook.core.geometry import Ints
from mazebook.core.notation import plain
from mazebook.maze.draw.look import Look
from mazebook.maze.grids.grid import Links, pairs_of, undirected
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.shapes.drawings import Art


class Exit(NamedTuple):
    to: int
    answer: str


@dataclass(frozen=True, eq=False, kw_only=True)
class QuizPuzzle(Puzzle):
    """Its labels are the questions. The finish has none."""

    pace = 5  # A question is as much work as so many cells of a maze.
    asks_questions = True

    exits: tuple[tuple[Exit, ...], ...]
    """Each box has these exits. The right one comes first, if it has one."""
    dead_ends: frozenset[int]
    """These boxes have only wrong answers."""

    @property
    def arrows(self) -> list[tuple[int, Exit]]:
        """These are all the exits with their boxes, in an order that does not tell which are right."""
        return [(cell, each) for cell, exits in enumerate(self.exits) for each in sorted(exits)]

    def moves(self) -> Links:
        return [
            [exits[0].to] if exits and cell not in self.dead_ends else []
            for cell, exits in enumerate(self.exits)
        ]

    def route_answers(self) -> tuple[str, ...]:
        return tuple(plain(self.exits[cell][0].answer) for cell in self.solution[:-1].tolist())

    def passages(self) -> Ints:
        return undirected(pairs_of([[each.to for each in exits] for exits in self.exits]), len(self.grid))

    def json_fields(self) -> dict[str, object]:
        exits = [(cell, to, plain(answer)) for cell, (to, answer) in self.arrows]
        return {"labels": [*map(plain, self.labels)], "exits": exits}

    def pictures(self, look: Look) -> list[Art]:
        texts = (*self.labels, *(each.answer for exits in self.exits for each in exits))
        return [*super().pictures(look), *emoji_in(" ".join(texts))]
