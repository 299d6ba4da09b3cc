"""A row that may be a pupil, with what its columns say of it."""

from dataclasses import dataclass
from functools import cached_property

from mazebook.config.roster.table import Row
from mazebook.config.roster.words import plain


@dataclass(frozen=True, eq=False)
class Candidate:
    row: Row
    name: str
    id: str
    level: str

    @cached_property
    def words(self) -> str:
        return plain(self.name)

    @cached_property
    def identity(self) -> str:
        """What only a person has: an id or an address."""
        return self.id or next((cell.casefold() for cell in self.row.cells if "@" in cell), "")
