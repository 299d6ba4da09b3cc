"""Time a whole process, and watch the memory of it and its workers."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

Row = tuple[str, str, str]
"""The work, the result and the target."""

SAMPLE_EVERY_S = 0.05


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the resident sizes of all its processes, added up. Shared libraries count in each."""

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def run(*arguments: object, status: int = 0) -> Cost:
    began, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=log, stderr=log)
        while True:
            try:
                ended = process.wait(SAMPLE_EVERY_S)
                break
            except subprocess.TimeoutExpired:
                with suppress(psutil.Error):
                    parent = psutil.Process(process.pid)
                    family = [parent, *parent.children(recursive=True)]
                    peak = max(peak, sum(each.memory_info().rss for each in family))
        seconds = time.perf_counter() - began
        if ended != status:
            log.seek(0)
            raise RuntimeError(f"{arguments} ended with {ended}:\n{log.read().decode()}")
    return Cost(seconds, peak / 1e6)


def median(costs: list[Cost]) -> Cost:
    return Cost(
        sorted(cost.seconds for cost in costs)[len(costs) // 2], max(cost.megabytes for cost in costs)
    )


def build(
    config: str, *flags: str, command: str = "build", files: dict[str, str] | None = None, status: int = 0
) -> Cost:
    """Into an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {"book.yaml": config, **(files or {})}.items():
            Path(folder, name).write_text(text, "utf-8")
        return run(
            "-m",
            "mazebook",
            command,
            Path(folder, "book.yaml"),
            "-o",
            Path(folder, "out"),
            *flags,
            status=status,
        )
