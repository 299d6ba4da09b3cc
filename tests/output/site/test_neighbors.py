"""Next and Previous under a filter."""

from itertools import combinations
from random import Random
from types import SimpleNamespace

from mazebook.output.site.cards import FACETS, neighbors


def test_the_short_lists_agree_with_filtering_the_whole_gallery():
    random = Random(1)
    cards = [
        SimpleNamespace(page=number, title="", facets={name: random.choice("abc") for name in FACETS})
        for number in range(80)
    ]
    filters = [set(names) for size in range(len(FACETS) + 1) for names in combinations(FACETS, size)]
    for card in cards:
        found = neighbors(cards, card.page)
        assert len(found["prev"]) <= len(filters) >= len(found["next"])
        for names in filters:
            shown = [each.page for each in cards if all(each.facets[n] == card.facets[n] for n in names)]
            at = shown.index(card.page)
            for way, expected in (("prev", shown[:at][-1:]), ("next", shown[at + 1 :][:1])):
                assert [each["page"] for each in found[way] if names <= set(each["shared"])][:1] == expected
