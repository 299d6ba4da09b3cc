"""Rows of a text file of questions in which a comma without quotes may have cut one cell into two."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from mazebook.config.question_columns import Columns
from mazebook.config.roster.table import Row
from mazebook.errors import InputError

_ENDS = ("?", ".", "!", ":", "？", "。")


def _length(row: Row) -> int:
    return max(at for at, cell in enumerate(row.cells, 1) if cell)


def _is_one_number(first: str, second: str) -> bool:
    """As 1,500 is, and 99,100 is not."""
    head, tail = re.search(r"(?<![\d.])\d{1,3}$", first), re.match(r"\d{3}(?!\d)", second)
    return bool(head and tail and (tail[0][0] == "0" or int(tail[0]) > 5 * int(head[0])))


@dataclass(frozen=True)
class Commas:
    source: str
    """The file as typed. A space after a comma is the best sign that it belongs to a sentence."""
    separator: str
    rows: Sequence[Row]
    columns: Columns

    def _as_prose(self, cells: Sequence[str]) -> str:
        return f"{self.separator} ".join(cells)

    def _torn_question(self, row: Row) -> str | None:
        """One that ends only in a later cell, where the answers are not sentences themselves."""
        cells = row.cells[self.columns.question : _length(row)]
        end = next((at for at, cell in enumerate(cells) if cell.endswith(_ENDS)), 0)
        whole = self._as_prose(cells[: end + 1])
        return whole if end and not cells[-1].endswith(_ENDS) and whole in self.source else None

    @cached_property
    def _usual_length(self) -> int:
        return sorted(map(_length, self.rows))[len(self.rows) // 2]

    def _has_more_wrong_answers(self, row: Row) -> bool:
        columns, cells = self.columns, row.cells[: _length(row)]
        if len(cells) - 1 not in columns.wrong:
            return False
        answers = filter(None, map(row.cell, (columns.right, *columns.wrong)))
        if len({(any(map(str.isalpha, each)), each.endswith("?")) for each in answers}) > 1:
            return False
        if self.separator == "," and any(_is_one_number(*pair) for pair in pairwise(cells)):
            return False
        if self._as_prose(cells) in self.source:  # a space after each comma says nothing
            return len(cells) <= self._usual_length
        single = cells[: columns.wrong[0] + 1] if columns.has_plural_heading else cells
        return self.separator.join(single) in self.source or not any(
            self._as_prose(pair) in self.source for pair in pairwise(single)
        )

    def check(self, row: Row) -> None:
        mark, header = "comma" if self.separator == "," else f'"{self.separator}"', self.columns.header
        if whole := self._torn_question(row):
            raise InputError(f'a {mark} cuts this question in two; put it in quotes, as "{whole[:200]}"')
        if header and _length(row) > len(header.cells) and not self._has_more_wrong_answers(row):
            raise InputError(
                f"{row} has {_length(row)} cells under {len(header.cells)} headings; put quotes round "
                f'any text that has a {mark} in it, or add a heading "Wrong" for each further wrong answer'
            )
