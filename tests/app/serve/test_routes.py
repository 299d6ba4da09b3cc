"""What a preview gives out, and to whom."""

import re
import signal
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from mazebook.app.serve import follow
from mazebook.app.serve.routes import VERSION_PATH, serving_preview
from mazebook.app.serve.served_files import ServedFiles
from mazebook.core.errors import BuildError
from tests.app.serve.previews import ask, book
from tests.waiting import PATIENCE_S


def test_only_the_builds_own_files_are_served(serve):
    preview = serve(book(), {"out/notes.txt": "private"})
    assert ask(preview.address, "/")[0].getheader("Location") == "/book.html"
    assert ask(preview.address, "/mazes/001.json?again")[0].status == 200
    (link := preview.folder / "out/mazes/002.json").unlink()
    link.symlink_to(preview.folder / "book.yaml")
    for path in (
        "/notes.txt",
        "/mazes/002.json",
        "/mazes/",
        "/.mazebook/ledger.json",
        "/../book.yaml",
        "/%2e%2e/book.yaml",
        "/mazes/..%2f..%2fbook.yaml",
        "/..\\book.yaml",
        "/%00",
    ):
        assert ask(preview.address, path)[0].status == 404, path


def test_a_file_is_sent_again_only_if_it_has_changed(serve):
    preview = serve(book())
    known = {"If-None-Match": ask(preview.address, "/book.html")[0].getheader("ETag")}
    assert ask(preview.address, "/book.html", **known)[0].status == 304
    preview.save(book("Second"))
    preview.wait_for("Second")
    assert "Second" in ask(preview.address, "/book.html", **known)[1]


def test_while_an_error_shows_the_whole_book_is_the_last_that_was_finished(serve, monkeypatch):
    def no_room(*_):
        raise BuildError("no room")

    with monkeypatch.context() as patch:
        patch.setattr(follow, "build", no_room)
        preview = serve(book(more="site: true"))
        reply, body = ask(preview.address, "/site/book.pdf")
    assert reply.status == 503
    assert "no room" in body

    preview.save(book("Second", "site: true"))
    preview.wait_for("%PDF-", "/site/book.pdf")
    old_page = re.findall(r'href="(maze/[^"]+)', preview.text("/site/index.html"))[-1]
    monkeypatch.setattr(follow, "build", no_room)
    preview.save(book("Third", "site: true", last="6x6"))
    preview.wait_for("no room", "/site/index.html")
    assert preview.text("/site/book.pdf").startswith("%PDF-")
    assert "Third" in preview.text("/site/index.html")
    assert ask(preview.address, f"/site/{old_page}")[0].status == 302


def test_a_request_under_another_name_is_refused(serve):
    preview = serve(book())
    assert preview.address.startswith("http://127.0.0.1:")
    assert ask(preview.address, "/book.html", Host="localhost:1")[0].status == 200
    reply, body = ask(preview.address, "/book.html", Host="mazes.invalid")
    assert reply.status == 403
    assert "First" not in body


def test_a_request_that_still_waits_for_its_file_does_not_hold_up_the_end(tmp_path):
    with serving_preview(ServedFiles(tmp_path), 0) as address:
        waiting = HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE_S)
        waiting.request("GET", "/book.html")
        assert ask(address, VERSION_PATH)[0].status == 200
    with closing(waiting):
        assert waiting.getresponse().status == 500


def command(folder, *arguments):
    return [sys.executable, "-m", "mazebook", "serve", folder / "book.yaml", "-o", folder / "out", *arguments]


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
def test_the_command_serves_until_it_is_stopped(tmp_path):
    (tmp_path / "book.yaml").write_text(book())
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command(tmp_path, "--port", "0"), **pipes) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())[0]
            assert "First" in ask(address, "/manifest.json")[1]
            process.send_signal(signal.SIGTERM)
            errors = process.communicate(timeout=PATIENCE_S)[1]
        finally:
            process.kill()
    assert process.returncode == 0
    assert "Updated the preview" in errors
    assert "Traceback" not in errors


def test_a_missing_config_and_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = command(tmp_path, "--port", str(taken.getsockname()[1]))
        missing = subprocess.run(arguments, capture_output=True, text=True, timeout=PATIENCE_S)
        (tmp_path / "book.yaml").write_text(book())
        busy = subprocess.run(arguments, capture_output=True, text=True, timeout=PATIENCE_S)
    assert (missing.returncode, busy.returncode) == (2, 1)
    assert missing.stderr.startswith("there is no file")
    assert busy.stderr.endswith("another program is using it; choose another with --port\n")
