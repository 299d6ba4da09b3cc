"""Worlds: the processor time of a page, the size of a book of fifty, and the sample book."""

import tempfile
import time
from collections.abc import Iterator
from multiprocessing import get_context
from pathlib import Path

import scipy.ndimage
import scipy.spatial  # noqa: F401 (a page should not be charged for loading them)

from benchmarks.running import Row, run
from mazebook.book.assemble import assemble
from mazebook.book.making import BuildTools, Memo
from mazebook.config.load import load_config
from mazebook.config.worlds import WORLDS
from mazebook.core.resources import shipped
from mazebook.core.workers import Workers, no_progress

PAGES = 50
BOOK = """
version: 2
title: Worlds
seed: benchmark
print: kdp
paper: 8.5x11in
bleed: true
theme: kids
ink: {ink}
pages:
  - {{world: [{worlds}], count: {pages}, age: 4..8, difficulty: medium, spot: [0, 3]}}
"""


def seconds_a_page(config: Path) -> float:
    """Return the processor time to make one page and draw it and its answer key, on average."""
    began = time.process_time()
    book = assemble(load_config(config), BuildTools(Workers(1), no_progress, Memo()))
    figures = [(sheet.figure, sheet.key_figure) for sheet in book.sheets]
    return (time.process_time() - began) / len(figures)


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        for ink in ("color", "black"):
            config, output = Path(folder, f"{ink}.yaml"), Path(folder, ink)
            config.write_text(BOOK.format(ink=ink, worlds=", ".join(WORLDS), pages=PAGES), "utf-8")
            with get_context("spawn").Pool(1) as fresh:  # so that neither ink finds the other's caches
                seconds = fresh.apply(seconds_a_page, [config])
            yield f"A page in a world with its answer key, {ink}", f"{seconds:.2f} s", "0.4 s"
            cost = run("-m", "mazebook", "build", config, "-o", output, "--only", "pdf")
            megabytes = (output / "book.pdf").stat().st_size / 1e6
            yield (
                f"{PAGES} such pages for KDP, {ink}",
                f"{cost}; a PDF of {megabytes:.1f} MB",
                "A PDF of 15 MB",
            )
        cost = run(
            "-m", "mazebook", "build", shipped("configs") / "worlds.yaml", "-o", Path(folder, "sample")
        )
        yield "`configs/worlds.yaml`, with its cover", str(cost), ""
