"""The make page gets the pictures, ages and list words for a class's named sheets from here."""

from typing import NamedTuple

from mazebook.config.ages import AGES, YOUNGEST
from mazebook.config.roster.words import patterns


class Pair(NamedTuple):
    """A pair is two pictures that go together, by their names in the catalogue and as emoji."""

    start: str
    finish: str
    emoji: str


PAIRS = (
    Pair("monkey", "banana", "🐒🍌"),
    Pair("mouse", "cheese", "🐭🧀"),
    Pair("rabbit", "carrot", "🐰🥕"),
    Pair("dog", "bone", "🐶🦴"),
    Pair("cat", "wool", "🐱🧶"),
    Pair("bee", "flower", "🐝🌻"),
    Pair("snail", "apple", "🐌🍎"),
    Pair("bear", "honey", "🐻🍯"),
    Pair("penguin", "fish", "🐧🐟"),
    Pair("dinosaur", "volcano", "🦖🌋"),
    Pair("unicorn", "rainbow", "🦄🌈"),
    Pair("rocket", "planet", "🚀🪐"),
    Pair("turtle", "island", "🐢🏝"),
    Pair("robot", "star", "🤖⭐"),
    Pair("ghost", "castle", "👻🏰"),
    Pair("car", "house", "🚗🏠"),
)
"""Each picture is plain to see as black lines. After a change, run `python -m mazebook.output.site.sprite`.
"""


def worksheet_data() -> dict[str, object]:
    # The youngest have only some 450 depth-first mazes of one effort, so pupils would often share one.
    ages = {
        age: {
            "columns": each.columns,
            "rows": each.rows,
            "wallPt": each.wall_pt,
            "generator": "kruskal" if age == YOUNGEST else "dfs",
        }
        for age, each in AGES.items()
    }
    return {"ages": ages, "listWords": patterns()}
