"""Time a whole process, and watch the memory of it and its workers."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

import psutil

Row = tuple[str, str, str]
"""The work, the result and the target."""

SAMPLE_EVERY_S = 0.05
SAMPLES_A_SEARCH = 10
"""Workers are looked for only so often, since that reads every process and would slow the build."""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the resident sizes of all its processes, added up. Shared libraries count in each."""
    cpu_seconds: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def run(*arguments: object, status: int = 0) -> Cost:
    # An installed program has its bytecode, and does not compile itself at every start.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    command, sizes, has_ended = [sys.executable, *map(str, arguments)], [0], Event()
    with tempfile.TemporaryFile() as log:
        began, used = time.perf_counter(), _children_cpu_seconds()
        process = subprocess.Popen(command, stdout=log, stderr=log, env=environment)
        (watcher := Thread(target=_watch, args=(process.pid, sizes, has_ended))).start()
        ended = process.wait()
        seconds = time.perf_counter() - began
        has_ended.set()
        watcher.join()
        if ended != status:
            log.seek(0)
            raise RuntimeError(f"{arguments} ended with {ended}:\n{log.read().decode()}")
    return Cost(seconds, max(sizes) / 1e6, _children_cpu_seconds() - used)


def _children_cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _watch(pid: int, sizes: list[int], has_ended: Event) -> None:
    """Add to `sizes` the memory of a process and its workers, again and again until it ends."""
    family = list[psutil.Process]()
    while not has_ended.wait(SAMPLE_EVERY_S):
        try:
            if not family or len(sizes) % SAMPLES_A_SEARCH == 0:
                family = [parent := psutil.Process(pid), *parent.children(recursive=True)]
            sizes.append(sum(each.memory_info().rss for each in family))
        except psutil.Error:
            family = []


def median(costs: list[Cost]) -> Cost:
    """Return the run of middling time, with the most memory that any took."""
    return sorted(costs)[len(costs) // 2]._replace(megabytes=max(cost.megabytes for cost in costs))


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
