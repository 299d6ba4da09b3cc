"""Picture mazes: the time to fit one, and every bundled picture through the proof.

`python -m benchmarks.pictures [EVERY]` runs the whole set, or every so-manyth picture, and lists what fails.
"""

import json
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from benchmarks.running import Row
from mazebook.config.load import load_config
from mazebook.core.errors import InputError
from mazebook.core.workers import Workers, core_count
from mazebook.maze.grids.registry import Size, try_grid
from mazebook.maze.shapes.artwork import bundled_pictures
from mazebook.maze.shapes.shape import Shape
from mazebook.output.build import build
from mazebook.output.proof.run import proof

SETTINGS = {"age 5": {"age": 5}, "size 30": {"size": 30}}
IN_A_BOOK = 8


def outcomes(job: tuple[Sequence[str], str, str]) -> dict[str, str]:
    """For each emoji: "passed", "refused", or what the proof found."""
    pictures, setting, ink = job
    found, left = {}, list(pictures)
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "book.yaml")
        while left:
            pages = [{"shape": {"emoji": emoji}, **SETTINGS[setting]} for emoji in left]
            book = {"version": 2, "ink": ink, "answers": "none", "front_matter": [], "pages": pages}
            config.write_text(json.dumps(book, ensure_ascii=False), "utf-8")
            try:
                built = build(load_config(config), Path(folder, "out"), ["pdf"])
            except InputError as error:
                refused = {left[int(str(each.key).split("[")[1].split("]")[0])] for each in error.problems}
                found |= dict.fromkeys(refused, "refused")
                left = [emoji for emoji in left if emoji not in refused]
                continue
            faults = {
                left[each.page - 1]: each.rule
                for each in proof(built.book, built.folder).findings
                if each.page
            }
            return found | dict.fromkeys(left, "passed") | faults
    return found


def sweep(every: int, jobs: int) -> Iterator[tuple[str, Counter[str], dict[str, str]]]:
    """For each setting: how many had each outcome, and those that did not pass. The inks take turns."""
    pictures = list(bundled_pictures())[::every]
    books = [pictures[at : at + IN_A_BOOK] for at in range(0, len(pictures), IN_A_BOOK)]
    with Workers(jobs) as workers:
        for setting in SETTINGS:
            work = [(book, setting, ("color", "black")[at % 2]) for at, book in enumerate(books)]
            found = {emoji: each for done in workers.map(outcomes, work) for emoji, each in done.items()}
            yield (
                setting,
                Counter(found.values()),
                {key: each for key, each in found.items() if each != "passed"},
            )


def measure() -> Iterator[Row]:
    for grid in ("square", "contour"):
        seconds = []
        for emoji in list(bundled_pictures())[::80]:
            began = time.perf_counter()
            try_grid(grid, Size(30), Shape("emoji", emoji, smooth=True))
            seconds.append(time.perf_counter() - began)
        result = f"{median(seconds):.2f} s; slowest of {len(seconds) - 1}, {max(seconds[1:]):.2f} s"
        yield f"Fitting a picture at size 30, {grid}", result, "0.5 s"


if __name__ == "__main__":
    for result in sweep(int(sys.argv[1]) if sys.argv[1:] else 1, core_count()):
        print(*result, flush=True)
