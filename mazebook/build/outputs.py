"""The files of each kind of output."""

import json
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from mazebook import __version__
from mazebook.book.html import render_pages
from mazebook.book.manifest import mask_hashes, stem
from mazebook.book.model import Book
from mazebook.draw.png import png
from mazebook.draw.svg import svg
from mazebook.errors import Problem
from mazebook.puzzles.maze_json import maze_json
from mazebook.workers import Progress, Workers

Files = Iterator[tuple[str, bytes | str]]


def data_files(book: Book) -> Files:
    for sheet in book.sheets:
        yield f"{stem(sheet)}.json", maze_json(sheet.puzzle, sheet.labels)


def _drawings(book: Book, suffix: str) -> Iterator[tuple[str, str]]:
    for sheet in book.sheets:
        drawn = svg(sheet.figure, sheet.title)
        yield f"{stem(sheet)}.{suffix}", drawn.plain
        yield f"{stem(sheet)}-answer.{suffix}", drawn.solved


def svg_files(book: Book) -> Files:
    return _drawings(book, "svg")


def _as_png(drawing: tuple[str, str]) -> tuple[str, bytes]:
    return drawing[0], png(drawing[1])


def png_files(book: Book, workers: Workers, progress: Progress) -> Files:
    for done, file in enumerate(workers.map(_as_png, _drawings(book, "png")), 1):
        progress("Drawing PNGs", done, 2 * len(book.sheets))
        yield file


def html_files(book: Book) -> Files:
    has_keys = book.settings.answers in ("back", "after")
    yield "book.html", render_pages(book, book.pages, for_pdf=False, has_keys=has_keys).text
    if book.plan.answer_pages:
        yield "answers.html", render_pages(book, book.plan.answer_pages, for_pdf=False).text


def stamp_of(book: Book) -> str:
    """Changes when anything that the outputs are made from does."""
    config = book.config
    data = {key: value for key, value in config.document.data.items() if key != "outputs"}
    digest = sha256(json.dumps([__version__, data], sort_keys=True).encode())
    templates = sorted(book.theme.folder.rglob("*")) if book.theme.folder else []
    for file in dict.fromkeys([*templates, *sorted(config.folder.used)]):
        if file.is_file():
            digest.update(sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]


def earlier_mazes(folder: Path) -> list[dict[str, Any]]:
    try:
        return [dict(maze) for maze in json.loads((folder / "manifest.json").read_text("utf-8"))["mazes"]]
    except (OSError, ValueError, KeyError, TypeError):
        return []


def changed_masks(book: Book, earlier: list[dict[str, Any]]) -> Iterator[Problem]:
    for name, digest in mask_hashes(book).items():
        same_image = (maze for maze in earlier if maze.get("recipe", {}).get("shape") == {"image": name})
        if any(maze.get("mask") != digest for maze in same_image):
            yield Problem(
                f'"{name}" gives another silhouette than in the last build, so its mazes have changed'
            )
