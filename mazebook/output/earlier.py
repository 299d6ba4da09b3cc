"""The build that is in the output folder already, and whether its files are still current."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mazebook.book.manifest import mask_hashes, shape_entry, stem
from mazebook.book.pages.model import Book
from mazebook.core.errors import InputError, Problem
from mazebook.output.ledger import digest, digest_of
from mazebook.output.swap import STATE
from mazebook.version import __version__

Record = dict[str, Any]
"""A manifest has one of these for each maze."""
_UNREADABLE = (OSError, ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError)


def theme_files(theme: Path) -> Iterator[Path]:
    """Every file that could be a template. With `templates: .`, output folders lie among them."""
    for parent, folders, files in os.walk(theme):
        folders[:] = [name for name in folders if not (name[0] == "." or Path(parent, name, STATE).exists())]
        yield from (Path(parent, name) for name in files if name[0] != ".")


def stamp_of(book: Book) -> str:
    """Changes when anything that the outputs are made from does."""
    config, theme = book.config, book.theme.folder
    data = {key: value for key, value in config.document.data.items() if key != "outputs"}
    templates = {}
    for file in theme_files(theme) if theme else ():
        with suppress(InputError, OSError):  # a link out of the folder is an error only if it is used
            templates[os.path.relpath(file, theme)] = digest_of(config.folder.find(str(file)))
    named = sorted({digest_of(file) or "" for file in config.folder.used} - {"", *templates.values()})
    return digest(json.dumps([__version__, data, templates, named], sort_keys=True).encode())


def _stored(file: Path) -> dict[str, Any]:
    """Return nothing for a link, which mazebook never writes."""
    return dict(json.loads(file.read_text("utf-8"))) if file.is_file() and not file.is_symlink() else {}


@dataclass(frozen=True)
class EarlierBuild:
    """What the manifest in an output folder says. One that an older mazebook wrote has no version or seed."""

    folder: Path
    mazes: list[Record] = field(default_factory=list)
    version: object = None
    seed: object = None

    def data_of(self, maze: Record) -> dict[str, Any]:
        """Return the maze's JSON, or nothing if that is missing or damaged."""
        try:
            return _stored(self.folder / f"{stem(maze['number'])}.json")
        except _UNREADABLE:
            return {}


def earlier_build(folder: Path) -> EarlierBuild:
    """It has no mazes if the manifest is missing, damaged or another program's."""
    try:
        manifest = _stored(folder / "manifest.json")
        mazes = [
            {
                **maze,
                "number": int(maze["number"]),
                "recipe": dict(maze["recipe"]),
                "other_papers": {name: dict(each) for name, each in maze.get("other_papers", {}).items()},
            }
            for maze in manifest["mazes"]
        ]
        return EarlierBuild(folder, mazes, manifest.get("version"), manifest.get("seed"))
    except _UNREADABLE:
        return EarlierBuild(folder)


def changed_masks(book: Book, earlier: list[Record]) -> Iterator[Problem]:
    """A warning for each image or font that gives another silhouette than it did."""
    for shape, mask in mask_hashes(book.sheets).items():
        alike = (maze for maze in earlier if shape_entry(shape) in maze["recipe"].values())
        if any(maze.get("mask") != mask for maze in alike):
            yield Problem(
                f'"{shape}" gives another silhouette than in the last build, so its mazes have changed'
            )
