"""The studio's HTTP server, in a thread of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from uvicorn import Config, Server

from mazebook.app.serve.loopback import LOOPBACK, listener
from mazebook.app.serve.watch import own_fault
from mazebook.app.studio.config_file import ChangedError
from mazebook.app.studio.guard import Guard, Tokens
from mazebook.app.studio.routes import changes, views
from mazebook.app.studio.routes.requests import TooLargeError
from mazebook.app.studio.studio import Studio
from mazebook.core.errors import InputError, MazebookError

_STATUSES = {ChangedError: 409, TooLargeError: 413, InputError: 400, ClientDisconnect: 400}


async def _refusal(request: Request, error: Exception) -> Response:
    message = str(error if isinstance(error, MazebookError) else own_fault())
    return JSONResponse({"error": message}, _STATUSES.get(type(error), 500))


@contextmanager
def serving(studio: Studio, port: int | None) -> Iterator[str]:
    """Gives the address, with its token. It leads to the open project, or else to the first screen."""
    tokens = Tokens()
    app = Starlette(
        routes=[
            Route(f"/{tokens.editor}/", RedirectResponse(f"{len(studio.projects)}/", 303)),
            Mount(
                f"/{tokens.editor}/{{project:int}}",
                routes=[*views.ROUTES, *changes.ROUTES, *changes.TABLE_ROUTES, *views.EDITOR],
            ),
            Mount(f"/{tokens.output}/{{project:int}}", routes=views.OUTPUT),
        ],
        exception_handlers=dict.fromkeys((MazebookError, ClientDisconnect, Exception), _refusal),
    )
    app.state.studio, app.state.tokens, app.state.fonts = studio, tokens, {}
    with listener(port) as listening:
        port = listening.getsockname()[1]
        options = {"lifespan": "off", "ws": "none", "loop": "asyncio", "log_level": "critical"}
        server = Server(Config(Guard(app, tokens, port), timeout_graceful_shutdown=1, **options))  # type: ignore[arg-type]
        thread = Thread(target=server.run, args=([listening],), daemon=True)
        thread.start()
        try:
            yield f"http://{LOOPBACK}:{port}/?token={tokens.editor}"
        finally:
            server.should_exit = server.force_exit = True
            thread.join()
