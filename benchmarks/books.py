"""The largest mazes, and the quickest answers."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.running import Row, build, median, run

PDF = ("--only", "pdf")


def book(count: int, size: str = "30x40", more: str = "", head: str = "") -> str:
    return f"version: 2\ntitle: Benchmark\nseed: 1\n{head}pages: [{{count: {count}, size: {size}{more}}}]\n"


def measure() -> Iterator[Row]:
    yield "One 450x450 with its key, to PDF", str(build(book(1, "450x450"), *PDF)), "5 s"
    with tempfile.TemporaryDirectory() as folder:
        huge = run("-m", "mazebook", "maze", "--size", "1000x1000", "-o", Path(folder, "huge.svg"))
        yield "One 1000x1000 dfs to SVG", str(huge), "15 s, 1.5 GB"

    yield (
        "`mazebook --help`",
        f"{median([run('-m', 'mazebook', '--help') for _ in range(5)]).seconds:.2f} s",
        "0.3 s",
    )
    mistake = median([build(book(1, more=", generator: krushkal"), status=2) for _ in range(5)])
    yield "A config error", f"{mistake.seconds:.2f} s", "0.7 s"
