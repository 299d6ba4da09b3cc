"""The studio writes files, so its server answers its own page and no other program or web page."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from secrets import compare_digest, token_urlsafe

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mazebook.app.server import serving
from mazebook.app.studio.config_file import ChangedError
from mazebook.app.studio.routes import changes, topics, views
from mazebook.app.studio.routes.requests import TooLargeError
from mazebook.app.studio.studio import Studio
from mazebook.app.watch import own_fault
from mazebook.core.errors import InputError, MazebookError

HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Frame-Options": "DENY",
    "Cache-Control": "no-store",
}
POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; font-src 'self' data:; base-uri 'none'; form-action 'none'"
)
"""The pages in the preview inherit this policy, so a template can load nothing from elsewhere."""

_STATUSES = {ChangedError: 409, TooLargeError: 413, InputError: 400, ClientDisconnect: 400}


@dataclass(frozen=True)
class Tokens:
    """A token is a secret, and is the first part of every path that it opens."""

    editor: str = field(default_factory=lambda: token_urlsafe(24))
    output: str = field(default_factory=lambda: token_urlsafe(24))
    """This one only reads what a build wrote, where a theme's scripts run. They must not learn the other."""


@dataclass(frozen=True)
class TokenGuard:
    """The guard lets in only the studio's own page with a token, and adds the safety headers to replies."""

    app: ASGIApp
    tokens: Tokens

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
                if not scope["path"].startswith(f"/{self.tokens.output}/"):
                    headers["Content-Security-Policy"] = POLICY
            await send(message)

        await (self._own_answer(Request(scope)) or self.app)(scope, receive, send_with_headers)

    def _own_answer(self, request: Request) -> Response | None:
        """Return a refusal or the first redirect, or None if the request may pass."""
        own_origin = f"http://{request.headers['Host'].lower()}"
        if request.headers.get("Origin", own_origin) != own_origin:
            return PlainTextResponse("The studio answers only its own page.", 403)
        first = request.scope["path"].removeprefix("/").partition("/")[0]
        if _same(first, self.tokens.editor) or _same(first, self.tokens.output):
            return None
        if not first and _same(request.query_params.get("token", ""), self.tokens.editor):
            return RedirectResponse(f"/{self.tokens.editor}/", 303)
        return PlainTextResponse(
            'Open the whole address that "mazebook studio" printed, with its token.', 403
        )


def _same(given: str, token: str) -> bool:
    return compare_digest(given.encode(errors="replace"), token.encode())


async def _refusal(request: Request, error: Exception) -> Response:
    message = str(error if isinstance(error, MazebookError) else own_fault())
    return JSONResponse({"error": message}, _STATUSES.get(type(error), 500))


@contextmanager
def serving_studio(studio: Studio, port: int | None) -> Iterator[str]:
    """Serve the studio, and yield the address with the token that leads to its first page."""
    tokens = Tokens()
    app = Starlette(
        routes=[
            Route(f"/{tokens.editor}/", RedirectResponse(f"{len(studio.projects)}/", 303)),
            Mount(
                f"/{tokens.editor}/{{project:int}}",
                routes=[*views.ROUTES, *changes.ROUTES, *topics.ROUTES, *views.EDITOR],
            ),
            Mount(f"/{tokens.output}/{{project:int}}", routes=views.OUTPUT),
        ],
        exception_handlers=dict.fromkeys((MazebookError, ClientDisconnect, Exception), _refusal),
    )
    app.state.studio, app.state.tokens, app.state.fonts = studio, tokens, {}
    with serving(TokenGuard(app, tokens), port, "Open the studio at 127.0.0.1.") as address:
        yield f"{address}?token={tokens.editor}"
