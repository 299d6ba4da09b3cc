"""mazebook init."""

import re
import secrets
from pathlib import Path
from typing import Annotated

import typer

from mazebook.errors import BuildError, InputError, suggestion
from mazebook.resources import shipped

KINDS = {
    "book": {"starter.yaml": "book.yaml"},
    "worksheets": {"worksheets.yaml": "worksheets.yaml", "class.csv": "class.csv"},
    "gallery": {"gallery.yaml": "gallery.yaml"},
}
"""The shipped files of each kind, and what they are called in the user's folder. The config comes first."""


def init(
    folder: Annotated[Path, typer.Argument(help="Where to write it.")] = Path(),
    kind: Annotated[str, typer.Option(help="book, worksheets or gallery.")] = "book",
) -> None:
    """Write a config to start from. Nothing is overwritten."""
    if not (files := KINDS.get(kind.lower())):
        raise InputError(f'--kind: unknown kind "{kind}"; {suggestion(kind, KINDS)}')
    config = folder / next(iter(files.values()))
    if config.exists():
        raise InputError(f"{config} is already there; edit it, or name another folder")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for source, name in files.items():
            if (folder / name).exists():
                print(f"Kept {folder / name}")
                continue
            text = (shipped("configs") / source).read_text("utf-8")
            with (folder / name).open("x", encoding="utf-8") as file:
                file.write(re.sub(r"(?m)^seed: \S+", f"seed: {secrets.randbelow(9 * 10**8) + 10**8}", text))
            print(f"Wrote {folder / name}")
    except OSError as error:
        raise BuildError(f"cannot write to {folder}: {error.strerror}; name another folder") from None
    print(f'Next: mazebook build "{config}"' if " " in str(config) else f"Next: mazebook build {config}")
