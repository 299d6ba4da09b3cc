"""One puzzle of each kind, and a class's worth of sheets."""

import statistics
from collections.abc import Iterator
from statistics import mean
from time import process_time

from benchmarks.running import Row, build, median
from mazebook import make_maze
from mazebook.kinds.maths.topics import TOPICS
from mazebook.maze.making.levels import LEVELS

SEEDS = 6
PUZZLES = {
    **{kind: ({"size": "20x26"}, 0.5) for kind in ("keys", "one-way", "floors", "which", "collect")},
    "reveal": ({"size": "40x52", "picture": "🦖"}, 2),
}
SHEETS = {
    **{kind: f"kind: {kind}" for kind in ("jump", *PUZZLES, "trace")},
    "rule": "rule: {multiples_of: 3}",
    "quiz": "questions: {add: 1..10}",
}
CLASS = "Name\n" + "\n".join(
    f"{given} {family}" for given in ("Ada", "Ben", "Cy", "Di", "Eve") for family in "UVWXYZ"
)


def seconds(**entry: object) -> float:
    began = process_time()
    make_maze(version=2, **entry)
    return process_time() - began


def measure() -> Iterator[Row]:
    for kind, (entry, target) in PUZZLES.items():
        seconds(kind=kind, **entry)  # imports what it needs
        times = [
            [seconds(kind=kind, difficulty=level, seed=at, **entry) for at in range(SEEDS)]
            for level in LEVELS
        ]
        result = (
            f"mean {max(map(mean, times)):.2f} s at the slowest level; at most {max(map(max, times)):.2f} s"
        )
        yield f"`{kind}` at {entry['size']}, one core", result, f"{target} s"
    costs = {
        kind: median(
            [
                build(f"version: 2\npages: [{{{entry}, age: 7, roster: c.csv}}]", files={"c.csv": CLASS})
                for _ in range(3)
            ]
        ).seconds
        for kind, entry in SHEETS.items()
    }
    yield (
        "30 named sheets and the marking sheet",
        ", ".join(f"`{kind}` {cost:.1f} s" for kind, cost in costs.items()),
        "6 s",
    )
    config = "version: 2\npages: [{{questions: {}, age: {}, roster: c.csv}}]"
    by_topic = {
        f"`{topic}` at {age}": build(config.format(topic, age), files={"c.csv": CLASS}).seconds
        for topic in TOPICS
        for age in (6, 13)
    }
    slowest = max(by_topic, key=by_topic.__getitem__)
    result = f"median {statistics.median(by_topic.values()):.1f} s; {slowest} {by_topic[slowest]:.1f} s"
    yield "30 named quizzes on each topic of maths, at ages 6 and 13", result, "4 s"
