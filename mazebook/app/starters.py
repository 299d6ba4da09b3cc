"""A new project starts as a copy of one of these samples."""

import re
import secrets
from pathlib import Path
from typing import NamedTuple

from mazebook.core.errors import BuildError, InputError
from mazebook.core.resources import shipped


class Starter(NamedTuple):
    title: str
    blurb: str
    files: dict[str, str]
    """This maps each shipped file to its name in the user's folder. The config comes first."""

    @property
    def config(self) -> str:
        return next(iter(self.files.values()))


STARTERS = {
    "children": Starter(
        "A children’s book",
        "Animals that are mazes, a line of story on each page, and a cover.",
        {"children.yaml": "children.yaml"},
    ),
    "book": Starter(
        "A book for adults",
        "Chapters that run from a stroll to an expedition, with answers at the back.",
        {"starter.yaml": "book.yaml"},
    ),
    "worksheets": Starter(
        "Worksheets",
        "A named sheet for each pupil in your class list, and a marking page for you.",
        {"worksheets.yaml": "worksheets.yaml", "class.csv": "class.csv"},
    ),
    "gallery": Starter(
        "A gallery",
        "A web site where visitors play, print and learn how mazes are made.",
        {"gallery.yaml": "gallery.yaml"},
    ),
}


def start(starter: Starter, folder: Path) -> dict[Path, bool]:
    """Copy a starter's files, and return for each whether it is new. The config gets a seed of its own."""
    if (folder / starter.config).exists():
        raise InputError(f"{folder / starter.config} is already there; edit it, or name another folder")
    written = {folder / name: not (folder / name).exists() for name in starter.files.values()}
    seed = f"seed: {secrets.randbelow(9 * 10**8) + 10**8}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for source, name in starter.files.items():
            if written[folder / name]:
                text = (shipped("configs") / source).read_text("utf-8")
                with (folder / name).open("x", encoding="utf-8") as file:
                    file.write(
                        re.sub(r"(?m)^seed: \S+( +(?= #))?", lambda old: seed.ljust(len(old[0])), text)
                    )
    except OSError as error:
        raise BuildError(f"cannot write to {folder}: {error.strerror}; name another folder") from None
    return written
