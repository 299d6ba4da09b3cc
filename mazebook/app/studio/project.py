"""One config that is open, and the book that it last gave."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from mazebook.app.serve.rounds import Round, Rounds
from mazebook.app.serve.watch import Pause
from mazebook.app.studio.config_file import ConfigFile
from mazebook.app.studio.downloads import Downloads
from mazebook.app.studio.jobs import Job
from mazebook.app.studio.pages import front_matter, page_list
from mazebook.app.studio.remarks import problems_of, remarks
from mazebook.book.making import BuildTools
from mazebook.book.pages.model import Book
from mazebook.config.entry_values import Roster
from mazebook.core.errors import MazebookError, Problem
from mazebook.core.workers import Workers
from mazebook.output.assemble import assemble
from mazebook.output.earlier import stamp_of


@dataclass(frozen=True)
class Preview:
    serial: int = 0
    revision: str = ""
    """Of the config that it is about."""
    book: Book | None = None
    """The last that could be made."""
    view: dict[str, Any] = field(default_factory=dict)
    """What the editor needs of that book."""
    remarks: list[dict[str, Any]] = field(default_factory=list)
    is_outdated: bool = False
    """The config no longer gives that book."""


class Project:
    def __init__(self, config: Path) -> None:
        self.folder, self.config = config.parent, ConfigFile(config)
        self.output = self.folder / "output" / config.stem
        self.preview = Preview()
        self.progress: tuple[str, int, int] | None = None
        self.job: Job | None = None
        self.rounds = Rounds(config)
        self.asked_at = time.monotonic()
        """When a tab last asked for its news."""
        self._revision = ""

    def downloads(self) -> Downloads:
        folder, book = self.folder.resolve() / self.output.relative_to(self.folder), self.preview.book
        return Downloads(
            folder, (book and book.settings.title) or self.config.path.stem, book.settings if book else None
        )

    def refresh(self, workers: Workers, pause: Pause) -> None:
        """Makes the preview anew, unless `pause` says to stop first."""
        path = self.config.path
        for news in self.rounds.run(workers, pause, lambda this: self._made(this, workers)):
            if isinstance(news, MazebookError):
                found = remarks(problems_of(news), "error", path, self.config.contents()["data"])
                news = replace(self.preview, remarks=found, is_outdated=True)
            self.preview = replace(news, serial=self.preview.serial + 1, revision=self._revision)
            self.progress = None

    def _made(self, this: Round, workers: Workers) -> Iterator[Preview]:
        def progress(stage: str, done: int, total: int) -> None:
            self.progress = stage, done, total
            this.check()

        self._revision = self.config.revision
        # A book that is still too thin for its printer must be seen to grow.
        objections: list[Problem] = []
        book = assemble(this.load(), BuildTools(workers, progress, this.memo), objections)
        this.memo.forget_unused()
        view = {
            "pages": page_list(book),
            "front": front_matter(book),
            "stamp": stamp_of(book),
            "siteHasAnswers": book.site.answers,
            "classes": [_class(entry.roster) for entry in book.settings.entries],
        }
        about = self.config.path, book.config.document.data
        found = remarks(objections, "error", *about) + remarks(book.warnings, "warning", *about)
        yield Preview(book=book, view=view, remarks=found)


def _class(roster: Roster | None) -> dict[str, Any] | None:
    if not roster:
        return None
    return {"pupils": [{"name": each.name, "level": each.group} for each in roster.class_list.pupils]}
