"""Where Next and Previous lead under any filter, without a list of every maze in every page."""

from collections.abc import Iterable, Iterator, Sequence

from mazebook.output.site.cards import Card


def neighbors(cards: Sequence[Card], index: int) -> dict[str, object]:
    card = cards[index]
    return {
        "facets": card.facets,
        "prev": list(_nearest(card, reversed(cards[:index]))),
        "next": list(_nearest(card, cards[index + 1 :])),
    }


def _nearest(card: Card, others: Iterable[Card]) -> Iterator[dict[str, object]]:
    """The first maze under each filter that shows `card`: that is, under each choice of its facets."""
    met: list[set[str]] = []
    for other in others:
        shared = {name for name, value in card.facets.items() if other.facets.get(name) == value}
        if any(shared <= nearer for nearer in met):
            continue
        met.append(shared)
        yield {"page": other.page, "title": other.title, "shared": sorted(shared)}
        if len(shared) == len(card.facets):
            return
