"""mazebook init."""

from pathlib import Path
from typing import Annotated

import typer

from mazebook.app.starters import STARTERS, start
from mazebook.core.errors import InputError, suggestion


def init(
    folder: Annotated[Path, typer.Argument(help="Where to write it.")] = Path(),
    kind: Annotated[str, typer.Option(help=f"One of {', '.join(STARTERS)}.")] = "book",
) -> None:
    """Write a config to start from. Nothing is overwritten."""
    if not (starter := STARTERS.get(kind.lower())):
        raise InputError(f'--kind: unknown kind "{kind}"; {suggestion(kind, STARTERS)}')
    for file, is_new in start(starter, folder).items():
        print(f"{'Wrote' if is_new else 'Kept'} {file}")
    config = folder / starter.config
    print(f'Next: mazebook build "{config}"' if " " in str(config) else f"Next: mazebook build {config}")
