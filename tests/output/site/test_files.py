"""The site's files, read without a browser."""

import json
import re
from base64 import b64decode
from html.parser import HTMLParser
from io import BytesIO
from urllib.parse import urlsplit
from xml.etree.ElementTree import parse

import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image
from pypdfium2 import PdfDocument

from mazebook.book.making import Memo
from mazebook.config.load import load_config
from mazebook.core.fonts.catalog import FILES
from mazebook.kinds.making import draw
from mazebook.output.build import build as build_book
from mazebook.output.site.assets import script_json
from tests.output.site.galleries import (
    CLASS_LIST,
    CLOSED,
    HOSTILE,
    STANDING,
    URL,
    build,
    pdf_pages,
    red_count,
)


class Tags(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.found = []
        self.feed(file.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.found.append(dict(attributes))


def files(gallery, pattern="*"):
    found = [file for file in gallery.site.rglob(pattern) if file.is_file()]
    assert found
    return found


def all_text(gallery):
    texts = [file.read_text("utf-8") for file in files(gallery) if file.suffix in (".html", ".svg", ".js")]
    return "".join(texts + [text for file in files(gallery, "*.pdf") for text, _ in pdf_pages(file)])


def test_every_link_is_relative_and_leads_to_a_file(gallery):
    links = [
        (file, tag.get("href") or tag.get("src"))
        for file in files(gallery, "*.html")
        for tag in Tags(file).found
        if tag.keys() & {"href", "src"} and tag.get("rel") != "canonical"
    ]
    sheet = gallery.site / "assets/site.css"
    links += [(sheet, link) for link in re.findall(r'url\("?(?!"?data:)([^")]+)', sheet.read_text("utf-8"))]
    for file, link in links:
        parts = urlsplit(link)
        assert not (parts.scheme or parts.netloc or link.startswith("/")), link
        assert (file.parent / (parts.path or file.name)).is_file(), link


def test_the_sitemap_lists_every_page_and_previews_exist(gallery):
    paths = STANDING + [gallery.path(index) for index in range(len(gallery.mazes))]
    listed = [each.text for each in parse(gallery.site / "sitemap.xml").iterfind(".//{*}loc")]
    assert sorted(listed) == sorted(f"{URL}/{path.removesuffix('index.html')}" for path in paths)
    for path in paths:
        [image] = [
            tag["content"] for tag in Tags(gallery.site / path).found if tag.get("property") == "og:image"
        ]
        with Image.open(gallery.site / image.removeprefix(f"{URL}/")) as preview:
            assert preview.width >= 600


def test_without_a_url_there_is_no_sitemap_or_preview(class_gallery):
    assert not (class_gallery.site / "sitemap.xml").exists()
    assert "og:image" not in all_text(class_gallery)


def test_each_maze_downloads_as_a_puzzle_on_one_page_and_the_book_has_its_key(gallery):
    for maze in gallery.mazes:
        folder = gallery.site / "maze" / maze["id"]
        [(_, pixels)] = pdf_pages(folder / "maze.pdf")
        assert PdfDocument(folder / "maze.pdf").get_metadata_value("Title") == maze["title"]
        with Image.open(folder / "maze.png") as picture:
            for each in (pixels, np.asarray(picture.convert("RGB").reduce(2))):
                assert red_count(each) == 0
                assert (each.max(axis=2) < 160).mean() > 0.005
        answers = [parse(folder / name).find("*[@id='answer']") for name in ("maze.svg", "answer.svg")]
        assert [answer is not None for answer in answers] == [False, True]
    assert any(red_count(pixels) for _, pixels in pdf_pages(gallery.site / "book.pdf"))


def test_a_class_lists_site_has_no_answer_and_no_name(class_gallery):
    text = all_text(class_gallery)
    for secret in ("Quillon", "Marsh", "Ysolde", "Finch", "OWL", 'id="answer"', 'class="answer"'):
        assert secret not in text
    for index, maze in enumerate(class_gallery.mazes):
        assert ",".join(map(str, class_gallery.data(index)["solution"])) not in text.replace(" ", "")
        # Make your own would turn the seed back into the maze, and solve it.
        assert maze["recipe"]["seed"] not in text
    assert not list(class_gallery.site.rglob("answer*"))
    assert not any(
        red_count(pixels) for file in files(class_gallery, "*.pdf") for _, pixels in pdf_pages(file)
    )


def test_names_appear_when_asked_for_and_a_theme_replaces_one_file(tmp_path):
    (tmp_path / "class.csv").write_text(CLASS_LIST)
    (tmp_path / "mine/site/css").mkdir(parents=True)
    (tmp_path / "mine/site/css/theme.css").write_text(":root { --paper: papayawhip }")
    config = CLOSED.partition("  - {kind")[0].replace("site: true", "site: {names: true}\ntheme: mine")
    gallery = build(tmp_path, config.replace("class.csv", "{file: class.csv, same_maze: true}"))
    assert len([tag for tag in Tags(gallery.site / "index.html").found if "data-id" in tag]) == 1
    assert "For Quillon" in (gallery.site / "index.html").read_text("utf-8")
    assert "papayawhip" in (gallery.site / "assets/site.css").read_text("utf-8")


def test_data_cannot_end_its_script_element():
    text = script_json({"title": HOSTILE})
    assert "<" not in text
    assert json.loads(text) == {"title": HOSTILE}


def test_a_rebuild_draws_only_the_maze_that_changed(tmp_path, monkeypatch):
    config, memo, drawn = tmp_path / "book.yaml", Memo(), set()

    def spy(puzzle, *rest):
        drawn.add(str(puzzle.recipe.size))
        return draw(puzzle, *rest)

    monkeypatch.setattr("mazebook.output.site.pictures.draw", spy)
    for size, expected in (("5x5", {"4x4", "5x5"}), ("6x6", {"6x6"})):
        drawn.clear()
        config.write_text(f"title: T\npages: [{{size: {size}}}, {{size: 4x4}}]")
        build_book(load_config(config), tmp_path / "out", ["site"], memo=memo)
        assert drawn == expected


def test_no_font_that_is_served_has_a_name_that_its_licence_reserves(gallery, tmp_path):
    licences = "".join(file.read_text("utf-8") for file in FILES.glob("*OFL.txt"))
    reserved = re.findall(r'"(\w+)"', "".join(re.findall("with Reserved Font Names? (.*)", licences)))
    assert reserved == ["Andika", "SIL"]
    build(tmp_path, "version: 2\ntitle: Жук 🐞\nfont: andika\npages: [{size: 3}]", "html")
    book = (tmp_path / "out/book.html").read_text("utf-8")
    fonts = [b64decode(each) for each in re.findall(r"data:font/woff;base64,([^)]+)", book)]
    assert len(fonts) >= 2
    names = re.findall("@font-face[^}]*", (gallery.site / "assets/site.css").read_text("utf-8"))
    for font in (*fonts, *(file.read_bytes() for file in files(gallery, "*.woff"))):
        table = TTFont(BytesIO(font))["name"]
        names += [str(each) for each in table.names if each.nameID not in (0, 13, 14)]
        assert table.getBestFamilyName()
        assert table.getDebugName(0).startswith("Copyright")
        assert "Open Font License" in table.getDebugName(13)
    assert [name for name in names if any(word in name for word in reserved)] == []
