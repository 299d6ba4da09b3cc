"""One order for each maze, with everything that it needs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mazebook.config.ages import AGES
from mazebook.config.document import key_name
from mazebook.config.roster import Pupil
from mazebook.config.story import Story
from mazebook.core.geometry import PT_PER_MM
from mazebook.core.images import Picture
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.look import Art, Look
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.making.trail import Trail


class Pile(NamedTuple):
    """One sheet for the whole class, printed together."""

    entry: int
    position: int
    day: str
    """The heading of its marking page."""


@dataclass(frozen=True)
class Order:
    """One puzzle that the config asks for, before it is made."""

    entry: int
    number: int
    recipe: Recipe
    look: Look
    reroll_at: int = 0
    """The number in the entry's `reroll` that replaces it."""
    seed_before_reroll: str = ""
    title: str = ""
    """Like `text`, with its placeholders still in it."""
    text: str = ""
    level: str = ""
    """The author's own word beside its stars."""
    chapter: str | None = None
    chapter_again: str | None = None
    """The chapter that this sheet opened for the first pupil of the class."""
    banner_again: bool = False
    """Whether that chapter has its banner here too, and not just a running head."""
    per_page: int = 1
    frame: Art | None = None
    trail: Trail | None = None
    grades_decoys: bool = False
    corridor_pt: float | None = None
    age: int | None = None
    fit: bool = False
    sized_by_age: bool = False
    pupil: Pupil | None = None
    group: str = ""
    """The pupil's level, where the marking sheet gives it."""
    pile: Pile | None = None
    sharers: tuple["Order", ...] = ()
    """In a pile, the later orders that have this very puzzle. They have no key of their own."""
    key_number: int = 0
    """The `number` of the order whose key is this one's."""
    packet: tuple[int, int] = (1, 1)
    """Which of the pupil's sheets this is, and of how many."""
    tag: int | None = None
    """The number that it shares with its key. A pupil's only sheet needs none, having their name."""
    shares_title: bool = False
    model: Recipe | None = None
    """For a pupil: the recipe whose typical effort this maze must have."""
    model_trail: Trail | None = None
    """For a pupil whose trail has words of their own: the one that the class's size must suit."""
    shared: bool = False
    """Other pupils have this very maze."""
    name_shaped: bool = False
    name_hidden: bool = False
    """The route draws the pupil's name."""
    personal: bool = False
    """The maze itself spells the pupil's name, in its shape, its route or its trail."""

    @property
    def level_key(self) -> str:
        """As `levels` has its group."""
        return key_name(self.group)

    @property
    def called(self) -> str:
        """A message names it so."""
        return f"{self.pupil.name}'s maze" if self.pupil else f"maze {self.number}"

    @property
    def is_lettered(self) -> bool:
        """Whether there will be text in its cells."""
        return bool(self.trail) or kind_of(self.recipe).is_lettered

    @property
    def advised_corridor_pt(self) -> float | None:
        return AGES[self.age].corridor_mm * PT_PER_MM if self.age else None


@dataclass(frozen=True)
class Insert:
    """A page of the author's own, among the mazes."""

    entry: int
    content: Story | Picture
    chapter: str | None = None
    frame: Art | None = None


def orders_in(items: Iterable[Order | Insert]) -> list[Order]:
    return [item for item in items if isinstance(item, Order)]


def numbered(items: Sequence[Order | Insert]) -> list[Order | Insert]:
    """With each order's `number`, `tag` and key. Tags tell apart sheets that bear the same name."""
    orders = orders_in(items)
    titles = Counter(order.title for order in orders)
    names = Counter((order.pile, order.pupil.name) for order in orders if order.pupil)
    seen = Counter[tuple[Pile | None, str]]()
    alike: dict[object, list[Order]] = {}
    for number, order in enumerate(orders, 1):
        tag: int | None = number
        if order.pupil:
            seen[name := (order.pile, order.pupil.name)] += 1
            tag = seen[name] if names[name] > 1 else None
        alike.setdefault(
            (order.pile, order.recipe, order.trail) if order.pile and order.shared else number, []
        ).append(replace(order, number=number, tag=tag, shares_title=titles[order.title] > 1, sharers=()))
    done = (
        replace(order, key_number=first.number, sharers=tuple(others) if order is first else ())
        for first, *others in alike.values()
        for order in (first, *others)
    )
    in_order = iter(sorted(done, key=lambda order: order.number))
    return [next(in_order) if isinstance(item, Order) else item for item in items]
