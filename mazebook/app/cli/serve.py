"""`mazebook serve` and `mazebook studio` each run a server until Ctrl-C."""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from mazebook.app.cli.build import AllowOutside, ConfigFile, Jobs, OutputFolder

Port = Annotated[int | None, typer.Option(min=0, max=65535, help="Default: the first free one from 8000.")]


def serve(
    config: ConfigFile,
    port: Port = None,
    output: OutputFolder = None,
    jobs: Jobs = None,
    allow_outside: AllowOutside = False,
) -> None:
    """Preview the book in a browser. It is built again after each change."""
    from threading import Event

    from mazebook.app.cli.console import progress_bar, warn
    from mazebook.app.serve.follow import Failed, Session, Shown, follow
    from mazebook.app.serve.routes import serving_preview
    from mazebook.app.serve.served_files import ServedFiles
    from mazebook.core.errors import InputError
    from mazebook.core.workers import Workers, core_count

    if not config.is_file():
        raise InputError(f'there is no file "{config}"; check the path, or run "mazebook init" to write one')
    served = ServedFiles(output or Path("output", config.stem))
    # Ctrl-C is how a preview is meant to end.
    with (
        suppress(KeyboardInterrupt),
        serving_preview(served, port) as address,
        Workers(jobs or core_count()) as workers,
    ):
        print(f"Serving {config} at {address} (Ctrl-C stops it)", flush=True)
        for news in follow(
            Session(config, allow_outside, served, workers, partial(progress_bar, False), Event())
        ):
            if isinstance(news, Failed):
                print(news.message, file=sys.stderr)
            elif isinstance(news, Shown):
                print(f"Updated the preview in {news.seconds:.1f} s", file=sys.stderr)
            else:
                warn(news.warnings)
                print(f"Wrote {news.folder}", file=sys.stderr)


def studio(
    config: Annotated[
        Path | None,
        typer.Argument(metavar="[CONFIG]", help="The YAML file. Leave it out to start a new book."),
    ] = None,
    port: Port = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    jobs: Jobs = None,
) -> None:
    """Make a book in your browser, with no YAML to write."""
    import webbrowser
    from threading import Thread

    from mazebook.app.studio.server import serving_studio
    from mazebook.app.studio.studio import Studio
    from mazebook.core.workers import core_count

    opened = Studio(Path.cwd(), jobs or core_count())
    if config:
        opened.open(config)
    # Ctrl-C is how the studio is meant to end.
    with suppress(KeyboardInterrupt), serving_studio(opened, port) as address:
        print(f"The studio is at {address} (Ctrl-C stops it)", flush=True)
        if not no_browser:  # some browsers return only when they are closed
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        opened.run()
