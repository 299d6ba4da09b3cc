"""mazebook studio."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from mazebook.app.cli.build import Jobs
from mazebook.app.cli.serve import Port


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
