"""Who may talk to the studio. It writes files, so no other program or web page may."""

from dataclasses import dataclass, field
from secrets import compare_digest, token_urlsafe

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mazebook.app.serve.loopback import OWN_NAMES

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
"""The pages in the preview inherit it, so a template can load nothing from elsewhere."""


@dataclass(frozen=True)
class Tokens:
    """Each is the first part of every path that it opens."""

    editor: str = field(default_factory=lambda: token_urlsafe(24))
    output: str = field(default_factory=lambda: token_urlsafe(24))
    """It only reads what a build wrote, where a theme's scripts run. They must not learn the other."""


@dataclass(frozen=True)
class Guard:
    app: ASGIApp
    tokens: Tokens
    port: int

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
        host = request.headers.get("Host", "").lower()
        if host not in {name + f":{self.port}" * (self.port != 80) for name in OWN_NAMES}:
            return PlainTextResponse("Open the studio at 127.0.0.1.", 403)
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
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
