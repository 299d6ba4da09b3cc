"""What a preview does when files change."""

import re
from threading import Event

import pytest

from mazebook.app import watch
from mazebook.app.serve import follow
from mazebook.app.serve.follow import Failed
from mazebook.book import making
from mazebook.core.fonts.catalog import FAMILIES
from mazebook.output.build import Built
from mazebook.output.pdf import weasy
from tests.app.serve.previews import ask, book
from tests.waiting import PATIENCE_S, until


def test_an_edit_reaches_the_page_and_then_the_output_folder(serve):
    preview = serve(book())
    assert "First" in preview.text()
    preview.save(book("Second"))
    preview.wait_for("Second")
    assert "Second" in preview.text("/manifest.json")
    written = (preview.folder / "out/book.html").read_text("utf-8")
    assert "Second" in written
    assert "location.reload" not in written


def test_only_the_changed_maze_is_made_again_even_after_errors(serve, monkeypatch):
    made, real = [], making.make_puzzle
    monkeypatch.setattr(making, "make_puzzle", lambda *job: made.append(str(job[0].size)) or real(*job))
    preview = serve(book())
    preview.wait_for("5x5", "/manifest.json")
    for fault in ("paper: a44", "max_pages: 1"):
        preview.save(book(more=fault))
        preview.wait_for(fault.partition(":")[0] + ": ")
    preview.save(book(last="6x6"))
    preview.wait_for("6x6", "/manifest.json")
    assert made == ["4x4", "5x5", "6x6"]


@pytest.mark.parametrize("name", ["story.md", "theme/custom.css", "theme/footer.html"])
def test_files_that_the_config_uses_are_watched_and_so_are_new_templates(serve, name):
    files = {"story.md": "Once", "theme/custom.css": ""}
    preview = serve(book(more="theme: theme\nback_matter: [story.md]"), files)
    assert "Once" in preview.text()
    preview.save("afterwards", name)
    preview.wait_for("afterwards")


def test_a_replaced_font_is_read_again(serve):
    def fonts():
        return re.findall("data:font/woff[^)]*", preview.text())

    preview = serve(book(more="font: own.ttf"), {"own.ttf": FAMILIES["fredoka"].regular.read_bytes()})
    before = fonts()
    preview.save(FAMILIES["young-serif"].regular.read_bytes(), "own.ttf")
    until(lambda: fonts() != before)
    assert fonts()


@pytest.mark.parametrize(
    ("setting", "name"), [("back_matter: [story.md]", "story.md"), ("theme: mine", "mine/custom.css")]
)
def test_a_first_build_that_lacks_a_file_recovers_when_it_appears(serve, setting, name):
    preview = serve(book(more=setting))
    assert "book.yaml:3: " in preview.text("/")
    preview.save("afterwards", name)
    preview.wait_for("afterwards")
    assert "mazebook-errors" not in preview.text()


def test_errors_lie_over_the_last_good_page_as_text(serve):
    preview = serve(book())
    preview.wait_for("First", "/manifest.json")
    preview.save(book("Second", "paper: <b>"))
    preview.wait_for('"&lt;b&gt;"')
    assert "First" in preview.text()
    assert "First" in preview.text("/manifest.json")


def test_a_fault_of_ours_does_not_end_the_preview(serve, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(follow, "preview_of", lambda *_: 1 / 0)
        preview = serve(book())
        assert "ZeroDivisionError" in preview.text("/")
    preview.save(book("Second"))
    preview.wait_for("Second")


def test_the_pdf_holds_up_no_page_and_gives_way_to_a_newer_edit(serve, monkeypatch):
    began, may_go, library = Event(), Event(), weasy.library()
    real = library.HTML.render

    def held(*arguments, **options):
        began.set()
        may_go.wait(PATIENCE_S)
        return real(*arguments, **options)

    monkeypatch.setattr(library.HTML, "render", held)
    monkeypatch.setattr(watch, "POLL_S", 1e-9)
    preview = serve(book().replace("[html]", "[pdf]"))
    assert began.wait(PATIENCE_S)
    assert "First" in preview.text()
    preview.save(book("Second").replace("[html]", "[pdf]"))
    may_go.set()
    reply, body = ask(preview.address, "/book.pdf")
    assert (reply.getheader("Content-Type"), body[:5]) == ("application/pdf", "%PDF-")
    until(lambda: isinstance(preview.news[-1], Built | Failed))
    assert [news.book.title for news in preview.news if isinstance(news, Built)] == ["Second"]
