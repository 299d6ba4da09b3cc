"""The preview's routes send the book's files, and lay the errors and a script that reloads over each page."""

import asyncio
from contextlib import AbstractContextManager
from html import escape
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from mazebook.app.serve.served_files import ServedFiles, Snapshot
from mazebook.app.server import media_type, serving
from mazebook.output.folder import digest

VERSION_PATH = "/.mazebook/version"
POLL_MS = 100
WAIT_S = 0.01
"""A request for a file that is still being made looks for it this often."""

# Polled, because an event stream for each tab would use up a browser's six connections to a host.
_SCRIPT = """<script>
(async () => {
  for (;;) {
    await new Promise(resume => setTimeout(resume, %d));
    const now = await fetch("%s").then(reply => reply.json()).catch(() => null);
    const shown = %s;
    if (!now || now.version === shown.version) continue;
    // With or without a site, the preview begins at another page, and this one may be gone.
    return shown.home && now.home !== shown.home ? location.replace("/") : location.reload();
  }
})();
</script>"""

_ERRORS = """<style>
#mazebook-errors {
  all: initial; position: fixed; z-index: 2147483647; inset: 16px 16px auto; box-sizing: border-box;
  max-width: 900px; max-height: calc(100vh - 32px); margin: auto; padding: 20px 24px; overflow: auto;
  border-top: 6px solid #e5484d; border-radius: 8px; box-shadow: 0 0 0 100vmax #0008;
  background: #1c1917; color: #fafaf9; font: 16px/1.5 system-ui, sans-serif;
}
#mazebook-errors * { all: revert; }
#mazebook-errors button { float: right; }
#mazebook-errors pre { font: 14px/1.6 monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
@media print { #mazebook-errors { display: none; } }
</style>
<div id="mazebook-errors" role="alert" lang="en">
<button type="button" onclick="this.parentNode.remove()">Hide</button>
<strong>The book cannot be built</strong>
<pre>%s</pre>
This page reloads when you save a change.
</div>"""


def serving_preview(served: ServedFiles, port: int | None) -> AbstractContextManager[str]:
    """Serve the preview until the context ends. The context's value is the address."""

    async def version(request: Request) -> Response:
        return _for_cache(request, Response(served.snapshot.summary, media_type="application/json"))

    async def file(request: Request) -> Response:
        name = request.path_params["name"]
        if name.endswith("/"):
            name += "index.html"
        while not (snapshot := served.snapshot).can_answer(name):
            await asyncio.sleep(WAIT_S)
        return await run_in_threadpool(lambda: _for_cache(request, _reply(served, snapshot, name)))

    routes = [
        Route(VERSION_PATH, version),
        Route("/favicon.ico", Response(status_code=204)),
        Route("/{name:path}", file),
    ]
    return serving(Starlette(routes=routes), port, "Open this preview at 127.0.0.1.", any_port=True)


def _reply(served: ServedFiles, snapshot: Snapshot, name: str) -> Response:
    if not (preview := snapshot.preview):
        return _notice("", snapshot, 200)
    if (content := served.read(snapshot, name)) is not None:
        kind = media_type(name)
        return Response(_with_overlay(content, snapshot) if kind == "text/html" else content, media_type=kind)
    if name in ("", "index.html", "book.html", "site/index.html"):
        return _redirect(preview.home)
    if f"{name}/index.html" in preview.files:
        return _redirect(f"{name}/")
    if successor := snapshot.successor(name):
        return _redirect(successor)
    if snapshot.error and not snapshot.written:
        return _notice("The book’s files are written once its errors are mended.", snapshot, 503)
    missing = 'This is not one of the files of the book. <a href="/">Go to its first page.</a>'
    return _notice(missing, snapshot, 404)


def _for_cache(request: Request, reply: Response) -> Response:
    """Let the browser keep the reply but ask again each time, so that a reload fetches only what changed."""
    headers = {"Cache-Control": "no-cache"}
    if reply.status_code == 200:
        headers["ETag"] = f'"{digest(bytes(reply.body))}"'
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
    reply.headers.update(headers)
    return reply


def _redirect(name: str) -> Response:
    return RedirectResponse(f"/{quote(name)}", 302)


def _notice(text: str, snapshot: Snapshot, status: int) -> Response:
    """Return a bare page that stands in for a missing one, and reloads as any other does."""
    page = (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>mazebook</title>'
        f'<link rel="icon" href="data:,"><body style="font:16px system-ui,sans-serif">{text}</body></html>'
    )
    return HTMLResponse(_with_overlay(page.encode(), snapshot), status)


def _with_overlay(page: bytes, snapshot: Snapshot) -> bytes:
    """Add the errors, if there are any, and the script that reloads the page after an edit."""
    added = _ERRORS % escape(snapshot.error, quote=False) if snapshot.error else ""
    added += _SCRIPT % (POLL_MS, VERSION_PATH, snapshot.summary)
    end = page.rfind(b"</body>") if b"</body>" in page else len(page)
    return page[:end] + added.encode(errors="replace") + page[end:]
