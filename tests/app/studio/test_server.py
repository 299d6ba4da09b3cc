"""What the studio's server does, and for whom."""

import re
import signal
import subprocess
import sys
from urllib.parse import quote, urlsplit

import pytest

import mazebook
from mazebook.app.starters import STARTERS
from tests.app.studio.studios import BOOK, Client, blot
from tests.waiting import until


def files_in(folder):
    found = (file for file in folder.rglob("*") if file.is_file() and ".mazebook" not in file.parts)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def test_only_its_own_page_with_the_token_is_answered(studio):
    client = studio()
    port, output = urlsplit(client.address).port, client.ask("setup").json["output"]
    change = {"revision": client.state()["config"]["revision"], "text": "title: Theirs"}
    for path in ("/", "/state", "/js/main.js", "/?token=", "/?token=%C3%A9", f"/{client.token}x/state"):
        assert client.ask(path).status == 403
    assert client.ask("/config", change).status == 403
    assert client.ask(f"{output}config", change).status == 405
    for header in (
        {"Host": f"example.org:{port}"},
        {"Host": "127.0.0.1"},
        {"Origin": "https://example.org"},
        {"Origin": "null"},
        {"Origin": f"http://127.0.0.1:{port + 1}"},
    ):
        assert client.ask("config", change, **header).status == client.ask("state", **header).status == 403
    assert client.text == BOOK

    assert client.ask(f"/?token={client.token}").headers["location"] == f"/{client.token}/"
    page = client.ask("", Host=f"localhost:{port}", Origin=f"http://localhost:{port}")
    assert page.status == 200
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert page.headers["referrer-policy"] == "no-referrer"


def test_nothing_outside_the_project_is_read_or_written(studio, tmp_path):
    (tmp_path / "secret.png").write_bytes(blot())
    (outside := tmp_path / "outside").mkdir()
    client = studio()
    (client.folder / "link.png").symlink_to(tmp_path / "secret.png")
    for name in ("../secret.png", str(tmp_path / "secret.png"), "link.png"):
        assert "outside the config's folder" in client.ask(f"art?name={quote(name)}").json["error"]
        client.set(["pages", 0, "shape"], name)
        assert "outside the config's folder" in client.settled()["preview"]["remarks"][0]["message"]
    for path in ("../../pyproject.toml", "js/../../book.html", "swatch/shape/secret.png", "font/book.yaml"):
        assert client.ask(path).status in (400, 404)
    assert client.ask("files").json == []
    assert client.ask("choose", {"earlier": "../book.yaml"}).status == 400

    assert client.ask("upload?name=../../../up.png", blot()).json == {"name": "pictures/up.png"}
    for name in ("fonts", "output"):
        (client.folder / name).symlink_to(outside)
    assert "link out of the project" in client.ask("upload?name=a.ttf", b"font").json["error"]
    assert "leads out of the project" in client.ask("job", {"do": "build"}).json["error"]
    assert not [*outside.iterdir()]


def test_uploads_are_limited_checked_and_overwrite_nothing(studio):
    client = studio()
    names = [
        client.ask("upload?name=My%20Cat%3F.PNG", data).json["name"] for data in (blot(), blot(9), blot())
    ]
    assert names == ["pictures/My Cat.png", "pictures/My Cat-2.png", "pictures/My Cat.png"]
    assert client.ask(f"art?name={quote(names[0])}").body.startswith(b"\x89PNG")
    before = files_in(client.folder)
    assert "not a file that a book can use" in client.ask("upload?name=book.yaml", b"title: x").json["error"]
    assert "damaged or not an image" in client.ask("upload?name=cat.png", blot()[:60]).json["error"]
    announced = client.ask("upload?name=cat.png", b"", **{"Content-Length": str(200_000_001)})
    assert (announced.status, "limit of 200 MB" in announced.json["error"]) == (413, True)
    assert client.ask("upload?name=story.md", iter([b"x" * 500_000, b"x" * 500_001])).status == 413
    assert client.ask("config", b"[").status == 400
    assert files_in(client.folder) == before


def test_a_table_is_opened_only_from_a_file_in_the_project(studio):
    client = studio(files={"a.csv": "Ann\n"})
    (client.folder.parent / "secret.csv").write_text("Secret\n")
    assert client.ask("open_table?key=roster&file=a.csv", b"").json["grid"]["rows"][0]["cells"] == ["Ann"]
    assert client.ask("open_table?key=roster&file=../secret.csv", b"").status == 400


@pytest.mark.parametrize(
    ("old", "new", "path", "words"),
    [
        ("6x6", "lots", ["pages", 1, "size"], '"lots" is not a size'),
        ("style: rounded", "markers: {start: xyzzy}", ["pages", 1, "markers", "start"], "no emoji"),
        ("style: rounded", "roster: class.csv", ["pages", 1, "roster"], "class.csv:2: "),
        ("title: First", "titel: First", ["titel"], 'did you mean "title"'),
        ("title: First", "title: a: b", [], "line 3: text with a colon"),
    ],
)
def test_a_problem_has_the_place_of_its_field_and_the_pages_stay(studio, old, new, path, words):
    client = studio(files={"class.csv": "Ada\n=A1\n"})
    pages = client.settled()["preview"]["book"]
    client.config.write_text(BOOK.replace(old, new))
    preview = client.settled()["preview"]
    ((place, message),) = [(each["path"], each["message"]) for each in preview["remarks"]]
    assert (place, words in message, preview["book"]) == (path, True, pages)


@pytest.mark.parametrize("roster", ["", "class.csv", "{file: class.csv, same_maze: true}"])
def test_a_reroll_replaces_that_maze_alone(studio, roster):
    entry = f"{{count: 2, size: 6, roster: {roster or 'none'}}}"
    client = studio(f"answers: none\nfront_matter: none\npages: [{entry}]", {"class.csv": "Ada\nBo\n"})

    def walls():
        pages = client.settled()["preview"]["book"]["pages"]
        shown = (client.ask(f"page?file=book.pdf&number={each['number']}").body for each in pages)
        mazes = (html.rpartition(b'class="maze"')[2] for html in shown)
        return pages, [max(re.findall(rb' d="[^"]*"', maze), key=len) for maze in mazes]

    pages, before = walls()
    client.set(["pages", 0, "reroll"], [str(pages[-1]["mazes"][0]["reroll"])])
    changed = [old != new for old, new in zip(before, walls()[1], strict=True)]
    assert changed == ([False, "same" in roster] * bool(roster) + [False, True])


def test_its_files_are_those_of_a_build_and_a_cancel_keeps_them(studio, tmp_path):
    client = studio(BOOK.replace("6x6", "14x14") + "    age: 3\n")
    client.set(["pages", 0, "shape"], client.ask("upload?name=cat.png", blot()).json["name"])
    client.set(["pages", 0, "size"], "9")
    state = client.built("check")
    assert (state["job"]["status"], state["built"]["stamp"]) == ("done", state["preview"]["book"]["stamp"])
    assert (
        [each["message"] for each in state["job"]["findings"]]
        == [each["printed"] for each in state["preview"]["remarks"]]
        != []
    )
    built = files_in(mazebook.build_book(client.config, tmp_path / "built").folder)
    assert files_in(client.folder / "output/book") == built

    output = client.ask("setup").json["output"]
    (client.folder / "output/book/mine.txt").write_text("mine")
    assert client.ask(f"{output}book.pdf").body == built["book.pdf"]
    assert client.ask(f"{output}mine.txt").status == client.ask(f"{output}../../book.yaml").status == 404

    client.set(["pages", 0, "count"], "400")
    client.ask("job", {"do": "build"})
    until(lambda: client.state()["job"]["progress"][0] != "Starting")
    client.ask("job", {"do": "cancel"})
    assert client.state()["job"]["status"] == "cancelled"
    assert files_in(client.folder / "output/book") == {**built, "mine.txt": b"mine"}
    assert (client.state()["built"], client.download("book.pdf")) == (state["built"], built["book.pdf"])


def test_each_start_is_a_new_project_and_can_be_opened_again(studio):
    client = studio(None, {"other.yaml": "jobs: []", ".hidden/book.yaml": BOOK})
    assert client.state() == {"file": None}
    for name in (*STARTERS, "gallery"):
        client.project = client.ask("choose", {"starter": name}).json["project"]
        assert client.state()["file"].endswith(STARTERS[name].config)
        assert client.ask(f"pictures/{name}.webp").status == 200
    earlier = {each["name"]: each["title"] for each in client.ask("beginnings").json["earlier"]}
    assert earlier["mazes-worksheets/worksheets.yaml"] == "Word maze"
    assert len(earlier) == len(STARTERS) + 1
    assert {"mazes-gallery/gallery.yaml", "mazes-gallery-2/gallery.yaml"} <= set(earlier)
    client.project = client.ask("choose", {"earlier": "mazes-gallery/gallery.yaml"}).json["project"]
    assert client.state()["file"] == str(client.folder / "mazes-gallery/gallery.yaml")


def test_the_command_prints_its_address_and_ends_quietly_on_ctrl_c(tmp_path):
    command = [sys.executable, "-m", "mazebook", "studio", "--no-browser", "--port", "0", "book.yaml"]
    missing = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (missing.returncode, 'there is no file "book.yaml"' in missing.stderr) == (2, True)
    (tmp_path / "book.yaml").write_text(BOOK)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process:
        try:
            (address,) = re.findall(r"http://127\.0\.0\.1:\d+/\?token=[\w-]{32}", process.stdout.readline())
            assert len(Client(address, tmp_path).settled()["preview"]["book"]["pages"]) == 3
        finally:
            process.send_signal(signal.SIGINT)
        assert (*process.communicate(timeout=60), process.returncode) == ("", "", 0)
