"""This machine's fonts supply the letters that the book's own and the bundled ones lack."""

import os
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

from mazebook.core.fonts.shaping import Typeface, draws

_ENDINGS = (".ttf", ".otf", ".ttc")


def _by_fontconfig() -> list[Path]:
    """Return the font files in the order in which a page's own text would try them."""
    command = ["fc-match", "--all", "--format", "%{file}\n", "sans-serif:bold"]
    listed = subprocess.run(command, capture_output=True, check=True, timeout=60).stdout
    return [Path(os.fsdecode(line)) for line in listed.splitlines()]


def _in_usual_folders() -> list[Path]:
    folders = [
        *(Path.home() / each for each in (".fonts", ".local/share/fonts", "Library/Fonts")),
        *map(Path, ("/usr/share/fonts", "/Library/Fonts", "/System/Library/Fonts")),
        Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
        Path.home() / "AppData/Local/Microsoft/Windows/Fonts",
    ]
    files = (file for folder in folders for file in folder.rglob("*"))
    return sorted(files, key=lambda file: ("Sans" not in file.name, "Bold." not in file.name, file))


@cache
def _files() -> list[Path]:
    try:
        files = _by_fontconfig()
    except (OSError, subprocess.SubprocessError):
        files = _in_usual_folders()
    return [file for file in dict.fromkeys(files) if file.suffix.lower() in _ENDINGS]


@cache
def _code_points(file: Path) -> Any:
    import uharfbuzz

    try:
        return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(file))).unicodes
    except uharfbuzz.HarfBuzzError:
        return ()


@cache
def installed_with(letters: str) -> Typeface | None:
    """Return the first installed font that draws all of the letters."""
    having = (file for file in _files() if all(ord(letter) in _code_points(file) for letter in letters))
    faces = (Typeface(file.name, file, str(file)) for file in having)
    return next((face for face in faces if all(draws(face, letter) for letter in letters)), None)
