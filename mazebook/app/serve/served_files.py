"""The pages that a browser shows, made in memory and without the slow outputs."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from threading import Condition

from mazebook.book.assemble import assemble
from mazebook.book.edition import public_edition
from mazebook.book.making import BuildTools
from mazebook.config.load import LoadedConfig
from mazebook.output.build import html_files


@dataclass(frozen=True)
class Preview:
    home: str
    files: Mapping[str, bytes]
    """By their names in the output folder."""

    @property
    def maze_pages(self) -> list[str]:
        """In the book's order."""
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
class Stock:
    preview: Preview | None = None
    """The last good one."""
    fingerprint: str = ""
    error: str = ""
    written: frozenset[str] = frozenset()
    """The files in the output folder that belong with the preview."""
    last_written: frozenset[str] = frozenset()
    """Those of the last build that was finished, which may be older than the preview."""
    is_writing: bool = False
    positions: dict[str, int] = field(default_factory=dict)
    """Where each maze's page has been in the book, since an edit gives the maze another address."""

    @property
    def summary(self) -> str:
        """This JSON tells an open page whether to reload, and whether the preview now begins elsewhere."""
        version = sha256(f"{self.fingerprint}{self.error}".encode(errors="replace")).hexdigest()[:16]
        return json.dumps({"version": version, "home": self.preview.home if self.preview else ""})

    def successor(self, page: str) -> str | None:
        """The page of the maze that now stands where this page's did."""
        if not self.preview or page in self.preview.files or page not in self.positions:
            return None
        pages = self.preview.maze_pages
        return pages[self.positions[page]] if self.positions[page] < len(pages) else self.preview.home


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder, self.stock = folder, Stock()
        self._news = Condition()

    def _put(self, stock: Stock) -> None:
        with self._news:
            self.stock = stock
            self._news.notify_all()

    def show(self, preview: Preview) -> None:
        fingerprint = sha256()
        for data in preview.files.values():
            fingerprint.update(data)
        positions = self.stock.positions | {page: at for at, page in enumerate(preview.maze_pages)}
        stock = Stock(preview, fingerprint.hexdigest(), is_writing=True, positions=positions)
        self._put(replace(stock, last_written=self.stock.last_written))

    def complete(self, written: frozenset[str]) -> None:
        self._put(replace(self.stock, written=written, last_written=written, is_writing=False))

    def fail(self, error: str) -> None:
        self._put(replace(self.stock, error=error, is_writing=False))

    def stock_for(self, name: str) -> Stock:
        """Waits for the first build and, if the file is not one of the preview's, for the slow outputs."""

        def is_ready() -> bool:
            stock = self.stock
            if not stock.preview:
                return bool(stock.error)
            return not (name and stock.is_writing) or name in stock.preview.files or name in stock.positions

        with self._news:
            self._news.wait_for(is_ready)
            return self.stock

    def read(self, stock: Stock, name: str) -> bytes | None:
        """After an error, a slow output that the preview never got is that of the last finished build."""
        if not stock.preview:
            return None
        is_page = name in stock.preview.files or name in stock.positions
        stands_in = bool(stock.error) and not is_page and name in stock.last_written
        if name in stock.written or stands_in:
            # Only what a build made: not the user's files in the output folder, nor where a link leads.
            file = self.folder.resolve() / name
            try:
                if file.resolve() == file:
                    return file.read_bytes()
            except OSError:
                pass
        return stock.preview.files.get(name)
