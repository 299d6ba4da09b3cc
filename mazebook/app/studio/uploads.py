"""This module lists the files in a project that a config can name, and keeps those dropped on the page."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from unicodedata import normalize

from mazebook.app.watch import FONT_SUFFIXES
from mazebook.config.document import MAX_BYTES
from mazebook.core.errors import BuildError, InputError
from mazebook.core.files import MAX_TEXT_BYTES
from mazebook.core.images.picture import IMAGE_ENDINGS, MAX_IMAGE_BYTES
from mazebook.core.tables import MAX_FILE_BYTES
from mazebook.output.previous_build import theme_files
from mazebook.output.saving import replace_whole

MOST_LISTED = 2000
LONGEST_STEM = 60


class FileType(NamedTuple):
    endings: tuple[str, ...]
    most_bytes: int
    folder: str = ""


FILE_TYPES = {
    "picture": FileType(IMAGE_ENDINGS, MAX_IMAGE_BYTES, "pictures"),
    "table": FileType((".csv", ".tsv", ".txt", ".gift", ".xlsx"), MAX_FILE_BYTES),
    "story": FileType((".md", ".markdown"), MAX_TEXT_BYTES),
    "font": FileType(FONT_SUFFIXES, 50_000_000, "fonts"),
    "manifest": FileType((".json",), 50_000_000),
    "world": FileType((".yaml", ".yml"), MAX_BYTES),
}


def is_world(data: bytes) -> bool:
    """Say whether a YAML file is meant as a world, and not as a config. It may still have faults."""
    return bool(re.search(rb"(?im)^\W{0,3}(like|stories|moods)\W*:", data.replace(b"\0", b"")))


def _can_be_named(file: Path) -> bool:
    if file.is_symlink():
        return False
    if file.suffix.lower() not in FILE_TYPES["world"].endings:
        return True
    with suppress(OSError):
        return file.is_file() and file.stat().st_size <= MAX_BYTES and is_world(file.read_bytes())
    return False


def file_type_of(name: str) -> FileType:
    ending = PurePosixPath(name).suffix.lower()
    if found := next((each for each in FILE_TYPES.values() if ending in each.endings), None):
        return found
    raise InputError(
        f'"{name[:80]}" is not a file that a book can use; save a picture as PNG, JPEG or SVG, '
        "a list as CSV or XLSX, or a text as Markdown"
    )


def files_in(project: Path) -> list[str]:
    """Return the files as a config names them. Hidden files and output folders are left out."""
    endings = {ending for each in FILE_TYPES.values() for ending in each.endings}
    found = (file for file in islice(theme_files(project), MOST_LISTED) if file.suffix.lower() in endings)
    return sorted(file.relative_to(project).as_posix() for file in found if _can_be_named(file))


def free_names(stem: str, ending: str = "") -> Iterator[str]:
    """Yield the name itself, and then the name with -2, -3 and so on."""
    yield stem + ending
    yield from (f"{stem}-{number}{ending}" for number in count(2))


def keep(project: Path, name: str, data: bytes) -> str:
    """Keep the data under a free name like this one, and return that. The same file is kept only once."""
    given = PurePosixPath(normalize("NFC", name).replace("\\", "/"))
    stem = re.sub(r"[^\w ()+-]+", "-", given.stem).strip(" -")[:LONGEST_STEM] or "file"
    folder = project / (file_type := file_type_of(name)).folder
    if file_type is FILE_TYPES["world"] and not is_world(data):
        raise InputError(
            f'"{name[:80]}" is not a file that a book can use; a world has a line such as "like: farm"'
        )
    try:
        folder.mkdir(exist_ok=True)
        if not folder.resolve().is_relative_to(project.resolve()):
            raise InputError(f'"{folder.name}" is a link out of the project\'s folder; remove it')
        for file in (folder / each for each in free_names(stem, given.suffix.lower())):
            if not os.path.lexists(file):
                replace_whole(file, data)
                break
            if not file.is_symlink() and file.is_file() and file.read_bytes() == data:
                break
    except OSError as error:
        raise BuildError(f'cannot keep "{given.name}": {error.strerror}') from None
    return file.relative_to(project).as_posix()
