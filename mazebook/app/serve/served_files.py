"""The preview serves these files. The thread that builds replaces them, and the server reads them."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path

from mazebook.book.assemble import assemble
from mazebook.book.edition import public_edition
from mazebook.book.making import BuildTools
from mazebook.config.load import LoadedConfig
from mazebook.output.build import html_files
from mazebook.output.folder import is_plain_file


@dataclass(frozen=True)
class Preview:
    """A preview is the pages that a browser shows, made in memory and without the slow outputs."""

    home: str
    files: Mapping[str, bytes]
    """The files have the names that they have in the output folder."""

    @property
    def maze_pages(self) -> list[str]:
        """Return the names of the mazes' own pages, in the book's order."""
        return [name for name in self.files if name.startswith("site/maze/") and name.endswith("/index.html")]


def preview_of(config: LoadedConfig, tools: BuildTools) -> Preview:
    book = assemble(config, tools)
    if "site" in config.settings.wanted_outputs:
        from mazebook.output.site.write import site_files

        files = site_files(public_edition(book), 0, tools.workers, tools.progress)
        return Preview("site/index.html", {f"site/{name}": data for name, data in files})
    pages = html_files(book)
    return Preview("book.html", {name: text.encode() for name, text in pages})


@dataclass(frozen=True)
class Snapshot:
    """A snapshot is what there is to serve at one moment. It never changes, so it needs no lock."""

    preview: Preview | None = None
    """This is the last preview that could be made."""
    fingerprint: str = ""
    error: str = ""
    written: frozenset[str] = frozenset()
    """These files in the output folder belong with the preview."""
    last_written: frozenset[str] = frozenset()
    """These are the files of the last finished build, which may be older than the preview."""
    is_writing: bool = False
    positions: dict[str, int] = field(default_factory=dict)
    """This is where each maze's page has been in the book, since an edit changes its address."""

    @property
    def summary(self) -> str:
        """Return the JSON that tells an open page whether to reload, and where the preview begins."""
        version = sha256(f"{self.fingerprint}{self.error}".encode(errors="replace")).hexdigest()[:16]
        return json.dumps({"version": version, "home": self.preview.home if self.preview else ""})

    def can_answer(self, name: str) -> bool:
        """Say whether a request for this file need not wait for the first preview or the slow outputs."""
        if not self.preview:
            return bool(self.error)
        return not (name and self.is_writing) or self.is_page(name)

    def is_page(self, name: str) -> bool:
        """Say whether the file belongs to the preview, or is a maze's page from an earlier one."""
        return bool(self.preview and name in self.preview.files) or name in self.positions

    def successor(self, page: str) -> str | None:
        """Return the page of the maze that now stands where this page's maze did."""
        if not self.preview or page in self.preview.files or page not in self.positions:
            return None
        pages = self.preview.maze_pages
        return pages[self.positions[page]] if self.positions[page] < len(pages) else self.preview.home


class ServedFiles:
    """Only what a build made is served: not the user's files in the folder, nor where a link leads."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.snapshot = folder, Snapshot()

    def show(self, preview: Preview) -> None:
        fingerprint = sha256()
        for data in preview.files.values():
            fingerprint.update(data)
        positions = self.snapshot.positions | {page: at for at, page in enumerate(preview.maze_pages)}
        self.snapshot = Snapshot(
            preview,
            fingerprint.hexdigest(),
            last_written=self.snapshot.last_written,
            is_writing=True,
            positions=positions,
        )

    def complete(self, written: frozenset[str]) -> None:
        self.snapshot = replace(self.snapshot, written=written, last_written=written, is_writing=False)

    def fail(self, error: str) -> None:
        self.snapshot = replace(self.snapshot, error=error, is_writing=False)

    def read(self, snapshot: Snapshot, name: str) -> bytes | None:
        """Return a file from the output folder, or else from the preview.

        After an error, a slow output that this preview never got comes from the last finished build.
        """
        stands_in = bool(snapshot.error) and not snapshot.is_page(name) and name in snapshot.last_written
        if name in snapshot.written or stands_in:
            file = self.folder.resolve() / name
            with suppress(OSError):
                if is_plain_file(file):
                    return file.read_bytes()
        return snapshot.preview.files.get(name) if snapshot.preview else None
