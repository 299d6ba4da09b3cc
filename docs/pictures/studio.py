"""Redraws the studio's worlds and starting points, and its own pictures in the manual: make pictures.

With the argument "worlds" it redraws only those.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter
from playwright.sync_api import Page, sync_playwright

import mazebook
from mazebook.app.starters import STARTERS
from mazebook.app.studio.drawing import world_picture, world_picture_file
from mazebook.config.worlds import WORLDS
from mazebook.core.resources import shipped

SIZE = (1200, 960)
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
FANS = {
    "children": (("book.pdf", 4), ("book.pdf", 7), ("book.pdf", 3)),
    "book": (("book.pdf", 3), ("book.pdf", 18), ("book.pdf", 9)),
    "worksheets": (("book.pdf", 2), ("answers.pdf", 1), ("book.pdf", 1)),
}
"""The page on the left, the one on the right and the one on top."""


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
    if name in FANS:
        places = ((610, (320, 500), 8), (610, (880, 500), -8), (780, (600, 480), 0))
        for (file, number), place in zip(FANS[name], places, strict=True):
            with pypdfium2.PdfDocument(folder / file) as document:
                lay(card, document[number - 1].render(scale=2).to_pil(), *place)
    else:
        for size, page, place in (
            ((1180, 860), "index.html", (700, (550, 450), 0)),
            ((390, 760), min(folder.glob("site/maze/*/index.html")), (560, (990, 610), -4)),
        ):
            tab.set_viewport_size({"width": size[0], "height": size[1]})
            tab.goto((folder / "site" / page).as_uri(), wait_until="networkidle")
            lay(card, Image.open(BytesIO(tab.screenshot())), *place)
    card.resize((600, 480), Image.LANCZOS).save(
        shipped("templates") / f"studio/pictures/{name}.webp", quality=85
    )


def keep(png: bytes, name: str) -> None:
    shot = Image.open(BytesIO(png)).convert("RGB").quantize(256, dither=Image.Dither.NONE)
    shot.save(Path(__file__).with_name(name), optimize=True)


def screenshot(work: Path, tab: Page) -> None:
    command = [sys.executable, "-m", "mazebook", "studio", "--no-browser", "--port", "0", "children.yaml"]
    shutil.copy(shipped("configs") / "children.yaml", work)
    with subprocess.Popen(command, cwd=work, stdout=subprocess.PIPE, text=True) as studio:
        try:
            tab.set_viewport_size({"width": 1280, "height": 720})
            tab.goto(re.findall(r"http://\S+", studio.stdout.readline())[0])
            tab.wait_for_selector("[data-file='book.pdf'][data-page='6'] iframe.ready", timeout=120_000)
            tab.wait_for_timeout(3000)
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
    for world in WORLDS:
        world_picture_file(world).write_bytes(world_picture(world))
    if sys.argv[1:] == ["worlds"]:
        sys.exit()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name in STARTERS:
            starter_card(name, Path(folder), tab)
        screenshot(Path(folder), tab)
