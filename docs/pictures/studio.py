"""Redraws the studio's worlds, topics and starting points, and its own pictures in the manual: make pictures.

With arguments among "worlds", "topics", "starters" and "manual" it redraws only those.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter, ImageOps
from playwright.sync_api import Page, sync_playwright

import mazebook
from mazebook.app.starters import STARTERS
from mazebook.app.studio.drawing import art_image, world_picture, world_picture_file
from mazebook.app.topics.children import written
from mazebook.app.topics.topic import TOPICS, topic_named
from mazebook.config.worlds import WORLDS
from mazebook.core.files import Folder
from mazebook.core.images.svg import rendered
from mazebook.core.resources import shipped
from mazebook.maze.draw.export import png, svg
from mazebook.output.single import single

PICTURES = shipped("templates") / "studio" / "pictures"
SIZE = (1200, 960)
TOPIC_SIZE = (880, 600)
CLASS = """Class 3B
Surname,Forename,Group,Spelling word
Birch,Amara,Blue,jungle
Cobble,Ben,Red,river
Dunlin,Chloé,Blue,parrot
Elm,Mary Jane,Green,canopy
Fenn,Micha?,Red,tiger
Gorse,Noè,Green,explorer
Total: 6
"""
FAN = (("book.pdf", 2), ("answers.pdf", 1), ("book.pdf", 1))
"""Of the worksheets, the page on the left, the one on the right and the one on top."""


def topic_card(name: str) -> None:
    """Stick the topic's mascot on the middle of a maze in its world, where no word is printed."""
    cover = topic_named(name).cover
    maze = (
        single({"world": cover.world, "seed": name, "size": "5x9", "paper": "8x12in"}).book.sheets[0].figure
    )
    drawn = Image.open(BytesIO(png(svg(maze, inline=True).plain, 1000))).convert("RGB")
    card, sticker = ImageOps.fit(drawn, TOPIC_SIZE, bleed=0.05), Image.new("RGBA", TOPIC_SIZE)
    mascot = rendered(art_image(written(cover.mascot), Folder(Path()))[0], name, 450)
    sticker.paste(mascot, ((card.width - mascot.width) // 2, (card.height - mascot.height) // 2))
    rim = sticker.getchannel("A").filter(ImageFilter.GaussianBlur(9)).point(lambda alpha: (alpha - 8) * 24)
    card.paste((20, 22, 42), (0, 8), rim.filter(ImageFilter.GaussianBlur(14)).point(lambda alpha: alpha // 2))
    card.paste("white", (0, 0), rim)
    card.paste(sticker, (0, 0), sticker)
    card.resize((396, 270), Image.LANCZOS).save(PICTURES / f"topic-{name}.webp", quality=65, method=6)


def lay(card: Image.Image, sheet: Image.Image, height: int, center: tuple[int, int], degrees: float) -> None:
    sheet = sheet.convert("RGBA").resize((sheet.width * height // sheet.height, height), Image.LANCZOS)
    sheet = sheet.rotate(degrees, Image.BICUBIC, expand=True, fillcolor=(255, 255, 255, 0))
    left, top = center[0] - sheet.width // 2, center[1] - sheet.height // 2
    shadow = Image.new("RGBA", SIZE, (30, 20, 10, 0))
    shadow.paste((30, 20, 10, 90), (left, top + 10), sheet)
    card.alpha_composite(shadow.filter(ImageFilter.GaussianBlur(16)))
    card.alpha_composite(sheet, (left, top))


def starter_card(name: str, work: Path, tab: Page) -> None:
    config = shipped("configs") / next(iter(STARTERS[name].files))
    folder, card = mazebook.build_book(config, work / name).folder, Image.new("RGBA", SIZE)
    if name == "worksheets":
        places = ((610, (320, 500), 8), (610, (880, 500), -8), (780, (600, 480), 0))
        for (file, number), place in zip(FAN, places, strict=True):
            with pypdfium2.PdfDocument(folder / file) as document:
                lay(card, document[number - 1].render(scale=2).to_pil(), *place)
    else:
        for size, page, place in (
            ((1180, 860), "index.html", (700, (550, 450), 0)),
            ((390, 760), min(folder.glob("site/maze/*/index.html")), (560, (990, 610), -4)),
        ):
            tab.set_viewport_size({"width": size[0], "height": size[1]})
            tab.goto((folder / "site" / page).as_uri(), wait_until="networkidle")
            lay(card, Image.open(BytesIO(taken := tab.screenshot())), *place)
            if page == "index.html":
                keep(taken, "gallery.png")
    card.resize((150, 120), Image.LANCZOS).save(PICTURES / f"{name}.webp", quality=85)


def keep(taken: bytes, name: str) -> None:
    shot = (
        Image.open(BytesIO(taken))
        .convert("RGB")
        .quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    )
    shot.save(Path(__file__).with_name(name), optimize=True)


def screenshot(work: Path, tab: Page) -> None:
    command = [sys.executable, "-m", "mazebook", "studio", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=work, stdout=subprocess.PIPE, text=True) as studio:
        try:
            tab.set_viewport_size({"width": 1280, "height": 720})
            tab.goto(re.findall(r"http://\S+", studio.stdout.readline())[0])
            tab.set_default_timeout(120_000)
            for topic in ("farm", "sea"):
                tab.check(f"#request [value={topic}]")
            tab.eval_on_selector("#home", "note => note.remove()")  # it names a temporary folder
            tab.wait_for_timeout(1000)
            keep(tab.screenshot(), "studio-start.png")
            tab.click("#make")
            tab.wait_for_selector("[data-file='cover.pdf']", state="attached")
            tab.locator("#entries button").nth(1).click()
            tab.wait_for_timeout(5000)
            keep(tab.screenshot(), "studio.png")
            tab.set_viewport_size({"width": 1280, "height": 600})
            tab.click("[data-key=roster] .chooser")
            with tab.expect_file_chooser() as chooser:
                tab.click("#table-file")
            chooser.value.set_files({"name": "3b.csv", "mimeType": "text/csv", "buffer": CLASS.encode()})
            tab.wait_for_selector("#cells [data-severity=error]")
            keep(tab.locator("#table").screenshot(), "studio-table.png")
        finally:
            studio.terminate()


if __name__ == "__main__":
    wanted = sys.argv[1:] or ["worlds", "topics", "starters", "manual"]
    for world in WORLDS if "worlds" in wanted else ():
        world_picture_file(world).write_bytes(world_picture(world))
    for topic in TOPICS if "topics" in wanted else ():
        topic_card(topic)
    if {"starters", "manual"}.isdisjoint(wanted):
        sys.exit()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name in STARTERS if "starters" in wanted else ():
            starter_card(name, Path(folder), tab)
        if "manual" in wanted:
            screenshot(Path(folder), tab)
