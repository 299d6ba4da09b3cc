"""The studio offers books to start from, and holds a project for each config that its tabs have open."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any

from mazebook.app.starters import STARTERS, start
from mazebook.app.studio.config_file import ConfigFile
from mazebook.app.studio.downloads import Downloads
from mazebook.app.studio.drawing import front_matter, page_list
from mazebook.app.studio.editing import Edit
from mazebook.app.studio.jobs import Job
from mazebook.app.studio.remarks import problems_of, remarks
from mazebook.app.studio.render_thread import RenderThread
from mazebook.app.studio.uploads import free_names
from mazebook.app.topics.request import Request
from mazebook.app.topics.writing import write_book
from mazebook.app.watch import POLL_S, Attempt, Pause, Rebuilder
from mazebook.book.assemble import assemble_inside
from mazebook.book.book import Book
from mazebook.book.making import BuildTools
from mazebook.config.entry_readers import Roster
from mazebook.config.load import LoadedConfig
from mazebook.config.settings import Settings
from mazebook.core.errors import InputError, MazebookError, Problem
from mazebook.core.workers import Workers
from mazebook.output.folder import is_plain_file
from mazebook.output.previous_build import stamp_of

MOST_OFFERED = 24
OPENING_ENTRIES = 4
SHOWING_S = 2
"""The rest of a book waits at most this long for a tab to fetch the first page of its opening."""
SNIFFED_BYTES = 20_000
LEFT_S = 2
"""A project counts as left once other tabs have asked for news for this long, and none about it."""


@dataclass(frozen=True)
class Preview:
    """A preview is what the last attempt on a config gave."""

    serial: int = 0
    revision: str = ""
    """The preview is about this revision of the config. One that has only the book's opening has none."""
    book: Book | None = None
    """This is the last book that could be made."""
    view: dict[str, Any] = field(default_factory=dict)
    """This is what the editor needs of that book."""
    remarks: list[dict[str, Any]] = field(default_factory=list)
    is_outdated: bool = False
    """The config no longer gives that book."""


class Project:
    """A project is one open config, with the book that it last gave."""

    def __init__(self, config: Path) -> None:
        self.folder, self.config = config.parent, ConfigFile(config)
        self.output = self.folder / "output" / config.stem
        self.preview = Preview()
        self.progress: tuple[str, int, int] | None = None
        self.job: Job | None = None
        self.rebuilder = Rebuilder(config)
        self.asked_at = time.monotonic()
        """A tab last asked for the project's state at this time."""
        self.has_sent_a_page = False
        self._revision = ""

    def downloads(self) -> Downloads:
        folder, book = self.folder.resolve() / self.output.relative_to(self.folder), self.preview.book
        return Downloads(
            folder, (book and book.settings.title) or self.config.path.stem, book.settings if book else None
        )

    def refresh(self, workers: Workers, pause: Pause) -> None:
        """Make the preview anew, unless `pause` says to stop first."""
        path = self.config.path
        for news in self.rebuilder.run(workers, pause, lambda attempt: self._made(attempt, workers, pause)):
            if isinstance(news, MazebookError):
                found = remarks(problems_of(news), "error", path, self.config.contents()["data"])
                news = replace(self.preview, remarks=found, is_outdated=True)
            revision = self._revision if news.is_outdated or news.view["isWhole"] else ""
            self.preview = replace(news, serial=self.preview.serial + 1, revision=revision)
            self.progress = None

    def _made(self, attempt: Attempt, workers: Workers, pause: Pause) -> Iterator[Preview]:
        def progress(stage: str, done: int, total: int) -> None:
            self.progress = stage, done, total
            attempt.check()

        self._revision = self.config.revision
        # A book that is still too thin for its printer must be seen to grow.
        objections: list[Problem] = []
        config, tools = attempt.load(), BuildTools(workers, progress, attempt.memo)
        if not self.preview.book and (opening := _opening(config, tools)):
            yield Preview(book=opening, view=_view(opening, is_whole=False))
            for sheet in opening.sheets[:1]:
                sheet.drawn_in(is_answer=False)  # while the tab is still loading
            end = time.monotonic() + SHOWING_S
            while not (self.has_sent_a_page or time.monotonic() > end or pause(POLL_S)):
                attempt.check()
        book = assemble_inside(config, tools, objections)
        attempt.memo.forget_unused()
        about = self.config.path, book.config.document.data
        found = remarks(objections, "error", *about) + remarks(book.warnings, "warning", *about)
        yield Preview(book=book, view=_view(book), remarks=found)


def _opening(config: LoadedConfig, tools: BuildTools) -> Book | None:
    """Return a book of a long config's first entries, to be shown while the rest is made."""
    settings = config.settings
    first = settings.pages[:OPENING_ENTRIES]
    if len(settings.pages) < 3 * OPENING_ENTRIES:
        return None
    # A cover may name later mazes. What else is wrong will be said of the whole book.
    with suppress(InputError):
        return assemble_inside(
            replace(config, settings=settings.having(pages=first).without(["cover"])), tools, []
        )
    return None


def _view(book: Book, is_whole: bool = True) -> dict[str, Any]:
    """Return what the editor needs of a book. Of an opening it gets only the pages with puzzles."""
    return {
        "pages": [page for page in page_list(book) if is_whole or page["kind"] == "puzzles"],
        "isWhole": is_whole,
        "front": front_matter(book),
        "stamp": stamp_of(book),
        "siteHasAnswers": book.site.answers,
        "classes": [_class(entry.roster) for entry in book.settings.entries],
    }


def _class(roster: Roster | None) -> dict[str, Any] | None:
    if not roster:
        return None
    return {"pupils": [{"name": each.name, "level": each.group} for each in roster.class_list.pupils]}


class Studio:
    def __init__(self, home: Path, jobs: int) -> None:
        """Open a studio that makes its new projects in `home`."""
        self.home, self.jobs, self.render_thread = home, jobs, RenderThread()
        self.projects: dict[int, Project] = {}
        """Each has the number that is in its tabs' address. The dict is replaced and never changed."""
        self._lock = Lock()

    def run(self) -> None:
        """Be the render thread until that is closed."""
        try:
            with Workers(self.jobs) as workers:
                while not self.render_thread.work_for(POLL_S):
                    for project in self.projects.values():
                        if not self._is_left(project) and project.rebuilder.is_due():
                            project.refresh(workers, partial(self._pause, project))
        finally:
            for project in self.projects.values():
                if project.job:
                    project.job.cancel()

    def _is_left(self, project: Project) -> bool:
        return any(each.asked_at > project.asked_at + LEFT_S for each in self.projects.values())

    def _pause(self, project: Project, seconds: float) -> bool:
        """Pause as a rebuild asks. A slow book that nobody looks at must not keep the others waiting."""
        return self.render_thread.work_for(seconds) or self._is_left(project)

    def open(self, config: Path) -> int:
        """Open a config, and return its project's number. Tabs that open one config share its project."""
        if not config.is_file():
            cure = 'check the path, or run "mazebook studio" alone to start a new book'
            raise InputError(f'there is no file "{config}"; {cure}')
        with self._lock:
            for number, project in self.projects.items():
                if project.config.path.resolve() == config.resolve():
                    return number
            self.projects = self.projects | {len(self.projects) + 1: Project(config.absolute())}
            return len(self.projects)

    def _new_folder(self, name: str) -> Path:
        folders = (self.home / each for each in free_names(f"mazes-{name}"))
        return next(each for each in folders if not os.path.lexists(each))

    def write(self, request: Request) -> int:
        """Write the book that is asked for into a new folder, and open it."""
        folder = self._new_folder(request.topics[0] if request.topics else request.kind)
        return self.open(write_book(request, folder))

    def start(self, name: str, language: str) -> int:
        """Write a starter into a new folder, with this language for its printed words, and open it."""
        if name not in STARTERS:
            raise InputError(f'there is no starting point "{name[:60]}"')
        config = ConfigFile(next(iter(start(STARTERS[name], self._new_folder(name)))))
        if language != Settings.language.default:
            config.edit(config.revision, [Edit(do="set", path=("language",), value=language)])
        return self.open(config.path)

    def earlier(self) -> list[str]:
        """Return the configs in `home` and in its folders, the newest first."""
        home, dated = self.home.resolve(), []
        for file in (each for depth in ("", "*/") for each in home.glob(f"{depth}*.y*ml")):
            name = file.relative_to(home).as_posix()
            with suppress(OSError):
                if "/." not in f"/{name}" and is_plain_file(file) and _has_pages(file):
                    dated.append((file.stat().st_mtime, name))
        return [name for _, name in sorted(dated, reverse=True)[:MOST_OFFERED]]

    def reopen(self, name: str) -> int:
        if name not in self.earlier():
            raise InputError(f'"{name[:80]}" is not one of the books in {self.home}')
        return self.open(self.home / name)

    def begin_job(self, project: Project, checks: bool, pupil: str = "") -> None:
        with self._lock:
            if project.job:
                project.job.cancel()
            config = project.config
            project.job = Job(config.path, project.output, checks, self.jobs, config.revision, pupil)


def _has_pages(file: Path) -> bool:
    with file.open("rb") as opened:
        return bool(re.search(rb"(?im)^\W{0,3}pages\W*:", opened.read(SNIFFED_BYTES).replace(b"\0", b"")))
