"""The files of a book's last build are sorted into downloads here, by whom they are for.

The output folder's ledger says which files there are, so they outlast a cancelled build and the studio. No
download holds the manifest or the mazes' JSON, which have pupils' names, seeds and every solution.
"""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from mazebook.config.printers import MOST_DOWNLOAD_BYTES
from mazebook.config.settings import Settings
from mazebook.core.words import Words
from mazebook.output.folder import LEDGER, Ledger, is_plain_file, read_ledger

SITE = "site/index.html"
LONGEST_NAME = 50
_PICTURES = ("svg", "png", "pages")
_NOT_IN_NAMES = re.compile(r'[\s<>:"/\\|?*\x00-\x1f\ud800-\udfff]+')


@dataclass(frozen=True)
class Zip:
    contents: str
    """The studio's words have the zip's label under this name."""
    saved_as: str
    members: dict[str, str]
    """Each name in the zip leads to the name of its file in the output folder."""


class Downloads:
    def __init__(self, folder: Path, title: str, settings: Settings | None) -> None:
        """Read the ledger of `folder`, whose path has no link.

        A config with no book yet has no `settings`.
        """
        self.folder, self.ledger = folder, _ledger_in(folder)
        self._stem = _NOT_IN_NAMES.sub(" ", title)[:LONGEST_NAME].strip(" .") or "book"
        self._has_keys = not settings or settings.answers != "none"
        built = {record["output"] for record in self.ledger.values()}
        self._wanted = set(settings.wanted_outputs if settings else built)
        pdfs = [name for name in self._of(["pdf"]) if name.endswith(".pdf")]
        self.pdfs = {self._titled(name): name for name in sorted(pdfs, key="book.pdf".__ne__)}
        """The PDFs go by the names under which they are saved."""
        parts = [name for name in self._of(["download"]) if self.file(name)]
        is_large = sum((folder / name).stat().st_size for name in parts) > MOST_DOWNLOAD_BYTES
        self._parts = {self._titled(name.partition("/")[2]): name for name in parts if is_large}
        """A pack that a shop would refuse as one zip is saved as these files."""

    def file(self, name: str) -> Path | None:
        """Return a file only if a build made it: not one of the user's, nor where a link leads."""
        return self.folder / name if name in self.ledger and is_plain_file(self.folder / name) else None

    def _of(self, outputs: Collection[str]) -> list[str]:
        return sorted(name for name, record in self.ledger.items() if record["output"] in outputs)

    def _titled(self, name: str) -> str:
        """Turn book.pdf into "My mazes.pdf", and cover.pdf into "My mazes - cover.pdf"."""
        rest = re.sub(r"^book\b-?", "", name)
        return self._stem + (rest if rest.startswith(".") else f" - {rest}")

    def zips(self) -> dict[str, Zip]:
        """Return the zips that have anything in them, by the names at which they are served."""
        pictures = {name: name for name in self._of(_PICTURES) if self._has_keys or "-answer." not in name}
        site, listing = (
            {name.partition("/")[2]: name for name in self._of([output])} for output in ("site", "listing")
        )
        pdfs = self.pdfs if "pdf" in self._wanted else {}
        if self._parts:
            book, pictures = ("pack", dict[str, str]()), {}
        elif self._wanted & {"pages", "listing"}:
            book, pictures = ("pack", pdfs | pictures), {}
        elif self._wanted & {"pdf", "site"}:
            book = "pdfs", pdfs if len(pdfs) > 1 else {}
        else:
            book, pictures = ("book", {name: name for name in self._of(["html"])} | pictures), {}
        found = {
            "book.zip": book,
            "gallery.zip": ("gallery", site),
            "listing.zip": ("listing", listing),
            "pictures.zip": ("pictures", pictures),
        }
        return {
            name: Zip(contents, self._titled(name), members)
            for name, (contents, members) in found.items()
            if members
        }

    def summary(self, words: Words) -> dict[str, Any]:
        """List the links for the editor. Those that are `isMain` are what its Download button saves."""
        zips = self.zips()
        is_alone = "pdf" in self._wanted and "book.zip" not in zips and not self._parts
        links = [
            *((name, name, saved_as, is_alone) for saved_as, name in self.pdfs.items()),
            *((name, name, saved_as, True) for saved_as, name in self._parts.items()),
            *(
                (name, words.say(f"zip.{each.contents}"), each.saved_as, name != "pictures.zip")
                for name, each in zips.items()
            ),
        ]
        return {
            "stamp": self.ledger.get("manifest.json", {}).get("stamp"),
            "site": SITE if SITE in self.ledger else None,
            "links": [dict(zip(("name", "label", "savedAs", "isMain"), each, strict=True)) for each in links],
        }


def _ledger_in(folder: Path) -> Ledger:
    with suppress(OSError):
        if is_plain_file(file := folder / LEDGER):
            status = file.stat()
            return _read(folder, (status.st_ino, status.st_mtime_ns, status.st_size))
    return {}


@lru_cache(maxsize=8)
def _read(folder: Path, version: object) -> Ledger:
    """Read the ledger only once for each `version`, since the editor asks several times a second."""
    return read_ledger(folder / LEDGER, folder)
