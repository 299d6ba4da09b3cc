"""This module lists the commands."""

from typing import Annotated

import typer

from mazebook.app.cli.build import build, check
from mazebook.app.cli.init import init
from mazebook.app.cli.listing import list_names, schema
from mazebook.app.cli.maze import WithKeysAsFlags, maze
from mazebook.app.cli.serve import serve, studio
from mazebook.app.cli.stats import stats
from mazebook.version import __version__

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"mazebook {__version__}")
        raise typer.Exit


@app.callback()
def _mazebook(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Printable maze books, worksheets and galleries from a YAML config."""


app.command()(studio)
app.command()(init)
app.command()(build)
# A manifest's recipe works as flags, and its keys have underscores.
app.command(
    cls=WithKeysAsFlags, context_settings={"token_normalize_func": lambda flag: flag.replace("_", "-")}
)(maze)
app.command()(check)
app.command()(serve)
app.command()(stats)
app.command("list")(list_names)
app.command()(schema)
