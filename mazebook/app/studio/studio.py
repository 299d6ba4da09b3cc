"""The studio as a whole: a choice of where to start, and the projects that its tabs have open."""

import os
import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Lock

from mazebook.app.serve.watch import POLL_S
from mazebook.app.starters import STARTERS, start
from mazebook.app.studio.desk import Desk
from mazebook.app.studio.jobs import Job
from mazebook.app.studio.project import Project
from mazebook.app.studio.uploads import free_names
from mazebook.core.errors import InputError
from mazebook.core.workers import Workers

MOST_OFFERED = 24
SNIFFED_BYTES = 20_000
LEFT_S = 2
"""A project counts as left once other tabs have asked for news for this long, and none about it."""


class Studio:
    def __init__(self, home: Path, jobs: int) -> None:
        """New projects are made in `home`."""
        self.home, self.jobs, self.desk = home, jobs, Desk()
        self.projects: dict[int, Project] = {}
        """By the number, from 1, in the address of their tabs. It is replaced and never changed."""
        self._lock = Lock()

    def run(self) -> None:
        """Be the desk's thread until it is closed."""
        try:
            with Workers(self.jobs) as workers:
                while not self.desk.pause(POLL_S):
                    for project in self.projects.values():
                        if not self._is_left(project) and project.rounds.is_due():
                            project.refresh(workers, partial(self._pause, project))
        finally:
            for project in self.projects.values():
                if project.job:
                    project.job.cancel()

    def _is_left(self, project: Project) -> bool:
        return any(each.asked_at > project.asked_at + LEFT_S for each in self.projects.values())

    def _pause(self, project: Project, seconds: float) -> bool:
        """A slow book that nobody looks at does not keep the others waiting."""
        return self.desk.pause(seconds) or self._is_left(project)

    def open(self, config: Path) -> int:
        """Returns the project's number. Tabs that open one config share its project."""
        if not config.is_file():
            cure = 'check the path, or run "mazebook studio" alone to start a new book'
            raise InputError(f'there is no file "{config}"; {cure}')
        with self._lock:
            for number, project in self.projects.items():
                if project.config.path.resolve() == config.resolve():
                    return number
            self.projects = self.projects | {len(self.projects) + 1: Project(config.absolute())}
            return len(self.projects)

    def start(self, name: str) -> int:
        """In a new folder."""
        if name not in STARTERS:
            raise InputError(f'there is no starting point "{name[:60]}"')
        folders = (self.home / each for each in free_names(f"mazes-{name}"))
        folder = next(each for each in folders if not os.path.lexists(each))
        return self.open(next(iter(start(STARTERS[name], folder))))

    def earlier(self) -> list[str]:
        """The configs in `home` and in its folders, the newest first."""
        home, dated = self.home.resolve(), []
        for file in (each for depth in ("", "*/") for each in home.glob(f"{depth}*.y*ml")):
            name = file.relative_to(home).as_posix()
            with suppress(OSError):
                if "/." not in f"/{name}" and file.resolve() == file and file.is_file() and _has_pages(file):
                    dated.append((file.stat().st_mtime, name))
        return [name for _, name in sorted(dated, reverse=True)[:MOST_OFFERED]]

    def reopen(self, name: str) -> int:
        if name not in self.earlier():
            raise InputError(f'"{name[:80]}" is not one of the books in {self.home}')
        return self.open(self.home / name)

    def begin_job(self, project: Project, checks: bool) -> None:
        with self._lock:
            if project.job:
                project.job.cancel()
            config = project.config
            project.job = Job(config.path, project.output, checks, self.jobs, config.revision)


def _has_pages(file: Path) -> bool:
    with file.open("rb") as opened:
        return bool(re.search(rb"(?im)^\W{0,3}pages\W*:", opened.read(SNIFFED_BYTES).replace(b"\0", b"")))
