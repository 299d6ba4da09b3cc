"""What an author, a teacher and a student of mazes wait for."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

from benchmarks.books import book
from benchmarks.running import Row, build, run

FIRST_NAMES = ("Ada", "Bruno", "Carmen", "Dev", "Eleanor", "Finn", "Gwen", "Hassan", "Isla", "Joaquim")


def measure() -> Iterator[Row]:
    for_sale = Path(__file__).with_name("kdp-book.yaml").read_text("utf-8")
    checked = build(for_sale, command="check")
    yield "`check` of `benchmarks/kdp-book.yaml`, the build included", str(checked), "30 s"
    largest = book(1, "24x36", head="print: kdp\npaper: 6x9in\nmax_pages: 828\n").replace(
        "count: 1", "count: fill"
    )
    yield "KDP's largest book, 828 pages", str(build(largest)), "500 MB"

    pupils = {"class.csv": "\n".join(map(" ".join, product(FIRST_NAMES, ("Ash", "Beech", "Cedar"))))}
    sheets = "version: 2\nanswers: separate\npages: [{roster: class.csv, difficulty: hard, size: 20x25}]"
    yield "30 equally hard sheets and the marking sheet", str(build(sheets, files=pupils)), "6 s"

    for work, flags, target in (
        ("100,000 dfs samples of 20x20", "--size 20 --samples 100000", "45 s"),
        ("Exact dfs 7x7", "--size 7 --exact", "60 s"),
        ("Exact uniform 40x40", "--size 40 --exact --generator wilson", "60 s"),
    ):
        yield work, str(run("-m", "mazebook", "stats", *flags.split())), target
