"""A preview that runs in a thread of the test, and a plain client for it."""

from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path
from threading import Event, Thread
from urllib.parse import urlsplit

from mazebook.app.serve.follow import Session, follow
from mazebook.app.serve.routes import serving_preview
from mazebook.app.serve.served_files import ServedFiles
from mazebook.core.workers import Workers, no_progress
from tests.waiting import PATIENCE_S, until


def book(title="First", more="", last="5x5"):
    return f"title: {title}\noutputs: [html]\n{more}\npages:\n  - size: 4x4\n  - size: {last}\n"


def ask(address, path, **headers):
    """The reply and its body. The path is sent as it is, and no redirect is followed."""
    connection = HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE_S)
    try:
        connection.request("GET", path, headers=headers)
        reply = connection.getresponse()
        return reply, reply.read().decode(errors="replace")
    finally:
        connection.close()


@dataclass
class Running:
    folder: Path
    address: str = ""
    news: list = field(default_factory=list)

    def save(self, text, name="book.yaml"):
        """As editors do, by renaming a finished file."""
        (self.folder / name).parent.mkdir(exist_ok=True)
        draft = self.folder.parent / "draft"
        draft.write_bytes(text if isinstance(text, bytes) else text.encode())
        draft.replace(self.folder / name)

    def text(self, path="/book.html"):
        return ask(self.address, path)[1]

    def wait_for(self, text, path="/book.html"):
        until(lambda: text in self.text(path))


@contextmanager
def previewing(running):
    served, stop = ServedFiles(running.folder / "out"), Event()
    session = Session(
        running.folder / "book.yaml", False, served, Workers(1), lambda: nullcontext(no_progress), stop
    )
    builder = Thread(target=lambda: running.news.extend(follow(session)))
    with serving_preview(served, 0) as running.address:
        builder.start()
        try:
            yield running
        finally:
            stop.set()
            builder.join()
