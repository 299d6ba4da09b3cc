"""`mazebook init` writes a whole book from one request, or a sample to start from."""

from pathlib import Path
from typing import Annotated

import typer

from mazebook.app.starters import STARTERS, start
from mazebook.core.errors import InputError, suggestion

KINDS = ("children", "book", "pack", *STARTERS)


def _flag(name: str, help: str, metavar: str = "TEXT") -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(f"--{name}", help=help, metavar=metavar)
    return option


def init(
    folder: Annotated[Path, typer.Argument(help="Where to write it.")] = Path(),
    kind: Annotated[
        str | None,
        _flag("kind", "children, book (for adults), pack (a download to sell), worksheets or gallery."),
    ] = None,
    topic: Annotated[
        list[str] | None, _flag("topic", 'One or several, as in animals,sea. See "mazebook list topics".')
    ] = None,
    ages: Annotated[str | None, _flag("ages", "The youngest and the oldest, as in 4-8.")] = None,
    mazes: Annotated[str | None, _flag("mazes", "How many mazes.", "N")] = None,
    title: Annotated[str | None, _flag("title", "Your own title.")] = None,
    author: Annotated[str | None, _flag("author", "Your name.")] = None,
    language: Annotated[str | None, _flag("language", "en, es, fr or de.")] = None,
    printer: Annotated[str | None, _flag("print", "home, kdp or lulu.")] = None,
    ink: Annotated[str | None, _flag("ink", "color, black, or KDP's standard-color.")] = None,
    paper: Annotated[str | None, _flag("paper", "letter or a4.")] = None,
    after: Annotated[
        str | None, _flag("after", "The manifest.json of the last volume, to make the next.", "FILE")
    ] = None,
    seed: Annotated[str | None, _flag("seed", "Any word, to get the same book again.")] = None,
) -> None:
    """Write a whole book, or a config to start from. Nothing is overwritten."""
    asked = {"topic": ",".join(topic or ()), "ages": ages, "mazes": mazes, "title": title, "author": author}
    asked |= {
        "language": language,
        "print": printer,
        "ink": ink,
        "paper": paper,
        "after": after,
        "seed": seed,
    }
    given, kind = {name: text for name, text in asked.items() if text}, (kind or "").strip().lower()
    if kind and kind not in KINDS:
        raise InputError(f'--kind: unknown kind "{kind}"; {suggestion(kind, KINDS)}')
    if starter := STARTERS.get(kind):
        if given:
            raise InputError(f"--{next(iter(given))} is for a book; leave it out, or write --kind children")
        written = start(starter, folder)
    else:
        written = _requested(given | {"kind": kind}, folder)
    for file, is_new in written.items():
        print(f"{'Wrote' if is_new else 'Kept'} {file}")
    config = next(iter(written))
    print(f'Next: mazebook build "{config}"' if " " in str(config) else f"Next: mazebook build {config}")


def _requested(given: dict[str, str], folder: Path) -> dict[Path, bool]:
    from mazebook.app.topics.request import read_request
    from mazebook.app.topics.writing import write_book

    try:
        return {write_book(read_request(given), folder): True}
    except InputError as error:
        flagged = (f"--{each.key}: {each.message}" if each.key else each for each in error.problems)
        raise InputError(*flagged) from None
