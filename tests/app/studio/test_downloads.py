"""What each download holds, and what it must not."""

import pytest

import mazebook
from mazebook.app.studio.downloads import Downloads
from mazebook.app.studio.words import studio_words
from mazebook.config.load import load_config
from mazebook.output.folder import staging
from tests.app.studio.studios import unzipped

FILES = {
    "data": ["manifest.json", "mazes/001.json"],
    "svg": ["mazes/001.svg", "mazes/001-answer.svg"],
    "html": ["book.html"],
    "pdf": ["book.pdf", "contact-sheet.png"],
    "pages": ["pages/001.png"],
    "listing": ["listing/01-cover.png"],
    "site": ["site/index.html", "site/book.pdf"],
}
SITE = {"A B - gallery.zip": ["book.pdf", "index.html"]}


@pytest.mark.parametrize(
    ("keys", "more_pdfs", "saved"),
    [
        ("", [], {"A B.pdf": None}),
        ("print: kdp", ["cover.pdf"], {"A B.zip": ["A B.pdf", "A B - cover.pdf"]}),
        ("answers: separate", ["answers.pdf"], {"A B.zip": ["A B.pdf", "A B - answers.pdf"]}),
        ("paper: [a4, letter]", ["book-letter.pdf"], {"A B.zip": ["A B.pdf", "A B - letter.pdf"]}),
        ("site: true", [], {"A B.pdf": None, **SITE}),
        ("outputs: [site]", ["book.pdf", "answers.pdf"], SITE),
        ("outputs: [html, svg]\nanswers: none", [], {"A B.zip": ["book.html", "mazes/001.svg"]}),
        (
            "outputs: [pdf, pages, listing]",
            [],
            {"A B.zip": ["A B.pdf", "pages/001.png"], "A B - listing.zip": ["01-cover.png"]},
        ),
    ],
)
def test_download_saves_what_the_book_is_for(tmp_path, keys, more_pdfs, saved):
    (config := tmp_path / "book.yaml").write_text(f"version: 2\ntitle: T\n{keys}\npages: [{{size: 4}}]")
    settings = load_config(config).settings
    with staging(folder := tmp_path.resolve() / "output") as staged:
        for output in ("data", *settings.wanted_outputs):
            staged.write(output, dict.fromkeys(FILES[output], "").items())
        staged.write("pdf", dict.fromkeys(more_pdfs, "").items())
    downloads = Downloads(folder, "../A: B?", settings)
    zips = {name: [*each.members] for name, each in downloads.zips().items()}
    main = (each for each in downloads.summary(studio_words("en"))["links"] if each["isMain"])
    assert {each["savedAs"]: zips.get(each["name"]) for each in main} == saved


def test_an_earlier_builds_gallery_is_offered_and_holds_the_clean_site_alone(studio):
    config = "version: 2\noutputs: [html]\nsite: true\npages: [{size: 4, roster: class.csv}]"
    client = studio(config, {"class.csv": "Quentina\n"})
    folder = mazebook.build_book(client.config, client.folder / "output/book").folder
    assert "Quentina" in (folder / "book.html").read_text("utf-8")
    assert [each["name"] for each in client.settled()["built"]["links"]] == ["gallery.zip"]
    files = unzipped(client.download("gallery.zip"))
    site = (file for file in (folder / "site").rglob("*") if file.is_file())
    assert files == {file.relative_to(folder / "site").as_posix(): file.read_bytes() for file in site}
    assert [name for name, data in files.items() if b"Quentina" in data] == []
