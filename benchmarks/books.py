"""Whole builds, beside the peer."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.running import Row, build, median, run

ROUNDS = 3
PDF = ("--only", "pdf")


def book(count: int, size: str = "30x40", more: str = "", head: str = "") -> str:
    return f"version: 1\ntitle: Benchmark\nseed: 1\n{head}pages: [{{count: {count}, size: {size}{more}}}]\n"


def measure() -> Iterator[Row]:
    peers, plains, gradeds = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(ROUNDS):  # in turn, so that a busy moment falls on all alike
            peers.append(run("-m", "benchmarks.peer", 100, 30, 40, Path(folder, "peer.pdf")))
            plains.append(build(book(100), *PDF))
            gradeds.append(build(book(100, more=", difficulty: easy..expert"), *PDF))
        peer, plain, graded = median(peers), median(plains), median(gradeds)
        yield "The peer: 100 mazes of 30x40 with 4-up keys", str(peer), ""
        yield (
            "That book, `--only pdf`",
            f"{plain}; {plain.seconds / peer.seconds:.2f} × the peer",
            "1.0 ×; 5 s, 250 MB",
        )
        yield (
            "With `difficulty: easy..expert`",
            f"{graded}; {graded.seconds / peer.seconds:.2f} × the peer",
            "2.5 ×",
        )
        thousand = build(book(1000), *PDF)
        yield "1,000 mazes", f"{thousand}; {thousand.seconds / plain.seconds:.1f} × the 100", "11 ×, 500 MB"
        yield "One 450x450 with its key, to PDF", str(build(book(1, "450x450"), *PDF)), "5 s"
        huge = run(
            "-m",
            "mazebook",
            "maze",
            "--config-version",
            1,
            "--size",
            "1000x1000",
            "-o",
            Path(folder, "huge.svg"),
        )
        yield "One 1000x1000 dfs to SVG", str(huge), "15 s, 1.5 GB"

    yield (
        "`mazebook --help`",
        f"{median([run('-m', 'mazebook', '--help') for _ in range(5)]).seconds:.2f} s",
        "0.3 s",
    )
    mistake = median([build(book(1, more=", generator: krushkal"), status=2) for _ in range(5)])
    yield "A config error", f"{mistake.seconds:.2f} s", "0.7 s"
