"""The preview and the studio are both served from here, on an address that only this machine can reach."""

import errno
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from mimetypes import MimeTypes
from threading import Thread

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn import Config, Server

from mazebook.core.errors import BuildError

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8000, 8020)
_MEDIA_TYPES = MimeTypes()
"""This is Python's own table. The one in Windows can call JavaScript plain text."""


def media_type(name: str) -> str:
    return _MEDIA_TYPES.guess_type(name)[0] or "application/octet-stream"


@dataclass(frozen=True)
class HostGuard:
    """The guard refuses a request that is addressed to any name but 127.0.0.1 or localhost.

    Any web site can point a name of its own at 127.0.0.1, and its scripts could then read our replies.
    """

    app: ASGIApp
    refusal: str
    port: int | None
    """The address must have this port too. With None any will do, as when a tunnel forwards another."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        name, _, port = Headers(scope=scope).get("Host", "").lower().partition(":")
        is_own = name in (LOOPBACK, "localhost") and (self.port is None or (port or "80") == str(self.port))
        await (self.app if is_own else PlainTextResponse(self.refusal, 403))(scope, receive, send)


@contextmanager
def serving(app: ASGIApp, port: int | None, refusal: str, any_port: bool = False) -> Iterator[str]:
    """Serve `app` from another thread, behind the host guard, and yield its address.

    Without a port, the first free one of the usual ports is taken.
    """
    with _listener(port) as listening:
        # The headers and the body are sent apart, and the body must not wait for the headers' receipt.
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        port = listening.getsockname()[1]
        guarded = HostGuard(app, refusal, None if any_port else port)
        server = Server(
            Config(
                guarded,
                lifespan="off",
                ws="none",
                loop="asyncio",
                log_level="critical",
                timeout_graceful_shutdown=1,
            )
        )
        thread = Thread(target=server.run, args=([listening],), daemon=True)
        thread.start()
        try:
            yield f"http://{LOOPBACK}:{port}/"
        finally:
            server.should_exit = server.force_exit = True
            thread.join()


def _listener(port: int | None) -> socket.socket:
    for candidate in (*USUAL_PORTS, 0) if port is None else (port,):
        try:
            return socket.create_server((LOOPBACK, candidate))
        except OSError as error:
            taken = error.errno == errno.EADDRINUSE
            reason = "another program is using it" if taken else os.strerror(error.errno or 0)
    raise BuildError(f"cannot serve on port {candidate}: {reason}; choose another with --port")
