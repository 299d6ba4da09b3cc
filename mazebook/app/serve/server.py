"""HTTP on loopback."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from mimetypes import MimeTypes
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any
from urllib.parse import quote, unquote

from mazebook.app.serve.loopback import LOOPBACK, OWN_NAMES, listener
from mazebook.app.serve.overlay import VERSION_PATH, notice, overlaid
from mazebook.app.serve.served_files import Shelf
from mazebook.output.folder import digest

TYPES = MimeTypes()
"""Python's own table. That of Windows can call JavaScript plain text."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, shelf: Shelf, *connection: Any) -> None:
        self.shelf = shelf
        with suppress(ConnectionError):  # a browser that reloads drops what it had asked for
            super().__init__(*connection)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""

    def do_GET(self) -> None:
        if self.headers.get("Host", LOOPBACK).partition(":")[0].lower() not in OWN_NAMES:
            return self._reply(HTTPStatus.FORBIDDEN, "text/plain", b"Open this preview at 127.0.0.1.")
        path = unquote(self.path.partition("?")[0])
        if path == VERSION_PATH:
            return self._reply(HTTPStatus.OK, "application/json", self.shelf.stock.summary.encode())
        if path == "/favicon.ico":
            return self._reply(HTTPStatus.NO_CONTENT, "text/plain", b"")
        name = path.removeprefix("/")
        return self._send_file(name + "index.html" if name.endswith("/") else name)

    do_HEAD = do_GET

    def _send_file(self, name: str) -> None:
        stock = self.shelf.stock_for(name)
        if not stock.preview:
            return self._reply(HTTPStatus.OK, "text/html", overlaid(notice(""), stock))
        if (content := self.shelf.read(stock, name)) is not None:
            kind = TYPES.guess_type(name)[0] or "application/octet-stream"
            return self._reply(
                HTTPStatus.OK, kind, overlaid(content, stock) if kind == "text/html" else content
            )
        if name in ("", "index.html", "book.html", "site/index.html"):
            return self._redirect(stock.preview.home)
        if f"{name}/index.html" in stock.preview.files:
            return self._redirect(f"{name}/")
        if successor := stock.successor(name):
            return self._redirect(successor)
        if stock.error and not stock.written:
            waiting = notice("The book’s files are written once its errors are mended.")
            return self._reply(HTTPStatus.SERVICE_UNAVAILABLE, "text/html", overlaid(waiting, stock))
        missing = notice('This is not one of the files of the book. <a href="/">Go to its first page.</a>')
        return self._reply(HTTPStatus.NOT_FOUND, "text/html", overlaid(missing, stock))

    def _redirect(self, name: str) -> None:
        self._reply(HTTPStatus.FOUND, "text/plain", b"", Location=f"/{quote(name)}")

    def _reply(self, status: HTTPStatus, kind: str, body: bytes, **headers: str) -> None:
        # So that a reload fetches and decodes only the pictures that changed.
        if status == HTTPStatus.OK:
            headers["ETag"] = f'"{digest(body)}"'
            if self.headers.get("If-None-Match") == headers["ETag"]:
                status = HTTPStatus.NOT_MODIFIED
        self.send_response(status)
        headers |= {
            "Content-Type": kind + "; charset=utf-8" * kind.startswith("text/"),
            "Content-Length": str(len(body)),
            "Cache-Control": "no-cache",
        }
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        if self.command != "HEAD" and status != HTTPStatus.NOT_MODIFIED:
            self.wfile.write(body)


class _Server(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, shelf: Shelf, port: int | None) -> None:
        listening = listener(port)
        super().__init__(listening.getsockname(), partial(_Handler, shelf), bind_and_activate=False)
        self.socket.close()
        self.socket = listening


@contextmanager
def serving(shelf: Shelf, port: int | None) -> Iterator[str]:
    """Gives the address. Without a port, it takes the first of the usual ones that is free."""
    with _Server(shelf, port) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_address[1]}/"
        finally:
            server.shutdown()
