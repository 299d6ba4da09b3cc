"""Worksheets and a gallery start as copies of these samples. A book starts from a request: see `topics`."""

import re
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from mazebook.core.errors import BuildError, InputError
from mazebook.core.resources import shipped


class Starter(NamedTuple):
    files: dict[str, str]
    """This maps each shipped file to its name in the user's folder. The config comes first."""

    @property
    def config(self) -> str:
        return next(iter(self.files.values()))


STARTERS = {
    "worksheets": Starter({"worksheets.yaml": "worksheets.yaml", "class.csv": "class.csv"}),
    "gallery": Starter({"gallery.yaml": "gallery.yaml"}),
}


def start(starter: Starter, folder: Path) -> dict[Path, bool]:
    """Copy a starter's files, and return for each whether it is new. The config gets a seed of its own."""
    refuse_existing(folder / starter.config)
    seed = f"seed: {new_seed()}"
    texts = {name: (shipped("configs") / source).read_text("utf-8") for source, name in starter.files.items()}
    texts[starter.config] = re.sub(
        r"(?m)^seed: \S+( +(?= #))?", lambda old: seed.ljust(len(old[0])), texts[starter.config]
    )
    return write_new(folder, {name: text.encode() for name, text in texts.items()})


def new_seed() -> str:
    return str(secrets.randbelow(9 * 10**8) + 10**8)


def refuse_existing(config: Path) -> None:
    if config.exists():
        raise InputError(f"{config} is already there; edit it, or name another folder")


def write_new(folder: Path, files: Mapping[str, bytes]) -> dict[Path, bool]:
    """Write each of the files that is not there yet, and return for each whether it is new."""
    written = {folder / name: not (folder / name).exists() for name in files}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            if written[folder / name]:
                with (folder / name).open("xb") as file:
                    file.write(content)
    except OSError as error:
        raise BuildError(f"cannot write to {folder}: {error.strerror}; name another folder") from None
    return written
