"""Redraws the manual's pictures from real builds: make pictures."""

import json
import tempfile
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFont

import mazebook
from mazebook.app.topics.request import read_request
from mazebook.app.topics.writing import write_book
from mazebook.config.book_readers import THEMES
from mazebook.config.worlds import WORLDS
from mazebook.core.fonts.catalog import FAMILIES
from mazebook.core.resources import shipped
from mazebook.maze.draw.export import png
from mazebook.maze.draw.styles import RAMPARTS, STYLES
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.grids.registry import TILINGS
from mazebook.maze.ramparts.materials import MATERIALS
from mazebook.maze.shapes.reading import SHAPES

HERE = Path(__file__).parent
DESK = "#e7e4dd"
FONT = ImageFont.truetype(FAMILIES["atkinson-hyperlegible"].bold, 19)
KINDS = {
    "jump": {"size": 6, "difficulty": "easy", "seed": 3},
    "reveal": {"picture": {"emoji": "cat face"}, "size": 32},
    "keys": {"size": 10, "difficulty": "easy"},
    "one-way": {"size": 10, "difficulty": "hard"},
    "floors": {"size": "11x5", "difficulty": "medium"},
    "which": {"size": 12, "difficulty": "hard"},
    "collect": {"size": 9, "difficulty": "hard", "hazards": 2},
    "rule": {"rule": {"multiples_of": 7}, "size": 6, "difficulty": "hard"},
    "quiz": {"questions": "fractions", "age": 9, "size": "3x4", "paper": "8x10.5in"},
}
GATES = (
    {"gates": {"chamber": 3}, "markers": {"start": "mouse", "finish": "cheese wedge"}},
    {"gates": {"start": "left", "finish": "left"}},
    {"gates": {"start": [4, 9], "finish": "top-right"}},
)
COVERS = {
    "journey": ("Farmyard Mazes", "#d32f2f", "farm"),
    "portrait": ("Christmas Mazes", "#1b7a3d", "snow"),
    "cards": ("Space Mazes for Kids", "#7b3fe4", "space"),
    "sober": ("The Grand Tour of Mazes", "#1f3a78", None),
}
PAINTED = ("places", "worlds", "covers", "listing", "topics", "ramparts")
"""These pictures have so many colours that their palettes are worth refining."""
SHOWN = ("Long neck", "Go with the flow", "The hidden cheese", "Over and under")


def sheet(
    name: str, tiles: list[tuple[str, Image.Image]], columns: int, cell: tuple[int, int], ground: str
) -> None:
    gap, caption = 14, 34 * any(label for label, _ in tiles)
    across, down = cell[0] + gap, cell[1] + caption + gap
    image = Image.new("RGB", (columns * across + gap, -(-len(tiles) // columns) * down + gap), ground)
    for index, (label, tile) in enumerate(tiles):
        tile.thumbnail(cell, Image.Resampling.LANCZOS)
        x, y = gap + index % columns * across, gap + index // columns * down
        image.paste(tile, (x + (cell[0] - tile.width) // 2, y + (cell[1] - tile.height) // 2))
        ImageDraw.Draw(image).text((x + cell[0] / 2, y + cell[1] + 8), label, "black", FONT, "ma")
    method = Image.Quantize.MAXCOVERAGE if name in PAINTED else Image.Quantize.FASTOCTREE
    image = image.quantize(256, method, kmeans=2000 if name in PAINTED else 0, dither=Image.Dither.NONE)
    image.save(HERE / f"{name}.png", optimize=True)


def maze(answer: bool = True, **entry: object) -> Image.Image:
    return Image.open(BytesIO(png(mazebook.make_maze(**{"paper": "5x5in", **entry}).svg(answer), 700)))


def ramparts() -> None:
    looks = [
        *({"material": name} for name in MATERIALS),
        *({"material": name, "ink": "black"} for name in ("marble", "granite")),
    ]
    tiles = []
    for seed, look in enumerate(looks):
        drawn = mazebook.make_maze(style=RAMPARTS, size="12x15", seed=seed, **look).svg(False)
        tiles.append((", ".join(look.values()), Image.open(BytesIO(png(drawn, 700)))))
    sheet("ramparts", tiles, 4, (330, 410), "white")


def showpieces() -> None:
    entries = {
        "tone": {"tone": "🦉"},
        "flow": {"grid": "flow", "size": "38x48", "seed": 2},
        "vortex": {"grid": "vortex", "size": "38x48"},
        "an icon in flow": {"grid": "flow", "shape": {"icon": "lotus"}, "size": 50},
    }
    drawn = (mazebook.make_maze(markers="none", **entry).svg(False) for entry in entries.values())
    tiles = [(name, Image.open(BytesIO(png(each, 1200)))) for name, each in zip(entries, drawn, strict=True)]
    sheet("showpieces", tiles, 4, (400, 500), "white")


def page(pdf: Path, number: int) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as document:
        return document[number - 1].render(scale=2).to_pil().copy()


def worlds(work: Path) -> None:
    def pages(ink: str, entries: str) -> list[Image.Image]:
        head = f"version: 2\ntheme: kids\npaper: 8.5x11in\nseed: manual\nink: {ink}\nfront_matter: []\n"
        (work / "worlds.yaml").write_text(f"{head}pages: {entries}", "utf-8")
        pdf = mazebook.build_book(work / "worlds.yaml", work / "worlds", only=["pdf"]).folder / "book.pdf"
        with pypdfium2.PdfDocument(pdf) as document:
            return [each.render(scale=2, crop=(26,) * 4).to_pil().copy() for each in document]

    every = pages(
        "color",
        f"[{{world: [{', '.join(WORLDS)}], count: {len(WORLDS)}, age: [4, 7, 5, 8, 6], spot: [0, 3]}}]",
    )
    sheet("worlds", list(zip(WORLDS, every, strict=False)), 5, (272, 360), "white")
    black = pages("black", "[{world: garden, age: 6, kind: collect, hazards: 1, spot: 3}]")
    sheet("worlds-black", [("", each) for each in black], 2, (425, 560), DESK)
    chosen = "[{world: town, age: 7}, {world: burrow, age: 4}, {world: pirates, age: 6, spot: 4}]"
    first = [*pages("color", chosen)[:3], pages("black", "[{world: garden, age: 5}]")[0]]
    sheet("places", [("", each) for each in first], 4, (440, 582), DESK)


def covers(work: Path) -> None:
    head = "version: 2\nseed: manual\nauthor: Your Name Here\npaper: 8.5x11in\nfront_matter: [cover]\n"
    fronts = []
    for layout, (title, accent, world) in COVERS.items():
        entries = f"{{world: {world}, age: 5}}, " if world else ""
        more = f"world: {world}, badge: Ages 4–8" if world else "badge: false"
        (work / "cover.yaml").write_text(
            f"{head}title: {title}\ntheme: {'kids' if world else 'classic'}\ncolors: {{accent: '{accent}'}}\n"
            f"volume: {len(fronts) % 2 + 1}\n"
            f"cover: {{layout: {layout}, {more}}}\n"
            f"pages: [{entries}{{count: 2, age: 6, grid: [polar, square], shape: [rectangle, star]}}]",
            "utf-8",
        )
        built = mazebook.build_book(work / "cover.yaml", work / "cover", only=["pdf"])
        fronts.append((layout, page(built.folder / "book.pdf", 1)))
    sheet("covers", fronts, 4, (340, 440), "white")


def worksheets(work: Path) -> None:
    week = mazebook.build_book(shipped("configs") / "maths-week.yaml", work / "week", only=["pdf"]).folder
    days = [*(page(week / "book.pdf", number) for number in (4, 26, 51)), page(week / "answers.pdf", 5)]
    sheet("worksheets", [("", each) for each in days], 4, (320, 452), DESK)


def main(work: Path) -> None:
    worlds(work)
    covers(work)
    sheet(
        "generators",
        [(name, maze(generator=name, size=14, gates="corners")) for name in GENERATORS],
        5,
        (230, 230),
        "white",
    )
    sheet(
        "grids",
        [
            (name, maze(grid=name, age=9 if each.grain else 6, difficulty="hard"))
            for name, each in TILINGS.items()
        ],
        5,
        (200, 250),
        "white",
    )
    shapes = [(name, maze(outline="smooth", shape=name, size=21)) for name in SHAPES[1:]]
    shapes += [
        ("{emoji: sauropod}", maze(outline="smooth", shape={"emoji": "sauropod"}, size=28)),
        ("{text: Zoë}", maze(outline="smooth", shape={"text": "Zoë"}, size=30)),
    ]
    shapes += [
        (
            "{image: fish.svg}",
            maze(outline="smooth", shape={"image": shipped("configs") / "fish.svg"}, size=30),
        )
    ]
    sheet("shapes", shapes, 5, (230, 230), "white")
    ramparts()
    showpieces()
    styles = [(name, maze(style=name, size=8, difficulty="hard")) for name in STYLES if name != RAMPARTS]
    sheet(
        "styles",
        [*styles, ("tubes, weave: 1", maze(style="tubes", size=8, weave=1, difficulty="expert"))],
        6,
        (230, 250),
        "white",
    )
    for kind, entry in KINDS.items():
        sheet(
            kind, [("", maze(answer, kind=kind, **entry)) for answer in (False, True)], 2, (400, 400), "white"
        )
    sheet(
        "gates", [("", maze(size=13, difficulty="hard", **entry)) for entry in GATES], 3, (300, 300), "white"
    )

    (work / "trace.yaml").write_text(
        "version: 2\ntheme: kids\nname_line: true\npages:\n"
        "- {path: [straight, wave, zigzag, loops], count: 4, per_page: 4, age: 6}\n- {path: spiral, age: 4}"
    )
    roads = mazebook.build_book(work / "trace.yaml", work / "trace", only=["pdf"]).folder / "book.pdf"
    sheet("trace", [("", page(roads, number)) for number in (1, 2)], 2, (425, 550), DESK)
    worksheets(work)

    themes = []
    for ink in ("color", "black"):
        for theme in THEMES:
            entry = "{chapter: Into the woods, size: 13, difficulty: medium, markers: labels}"
            (work / "theme.yaml").write_text(
                f"theme: {theme}\nink: {ink}\npaper: a5\nfront_matter: []\npages: [{entry}]"
            )
            built = mazebook.build_book(work / "theme.yaml", work / "theme", only=["pdf"])
            themes.append((f"{theme}, {ink}", page(built.folder / "book.pdf", 1)))
    sheet("themes", themes, 6, (220, 312), DESK)

    showcase = mazebook.build_book(
        shipped("configs") / "showcase.yaml", work / "showcase", only=["pdf"]
    ).folder
    mazes = {
        each["title"]: each for each in json.loads((showcase / "manifest.json").read_text("utf-8"))["mazes"]
    }
    numbers = [
        *(mazes[title]["puzzle"]["page"] for title in SHOWN),
        mazes["A name"]["puzzle"]["page"],
        mazes["Long neck"]["answer"]["page"],
    ]
    sheet("pages", [("", page(showcase / "book.pdf", number)) for number in numbers], 6, (300, 388), DESK)

    pages = []
    for ink in ("color", "black"):
        (work / "book.yaml").write_text(
            (HERE.parents[1] / "benchmarks/dinosaurs.yaml")
            .read_text("utf-8")
            .replace("ink: color", f"ink: {ink}"),
            "utf-8",
        )
        book = mazebook.build_book(work / "book.yaml", work / "dinosaurs", only=["pdf"]).folder
        pages += [("", page(book / "book.pdf", number)) for number in (8, 13, 23, 31)]
    sheet("dinosaurs", pages, 4, (320, 414), DESK)
    topics(work)


def requested(work: Path, only: str, **given: str) -> Path:
    """Return the output folder of a book that is written from a request."""
    folder = work / given["kind"]
    config = write_book(read_request({"ages": "4-8", "author": "Your Name", "seed": "1", **given}), folder)
    return mazebook.build_book(config, folder / "out", only=[only]).folder


def topics(work: Path) -> None:
    book = requested(
        work, "pdf", kind="children", topic="animals,vehicles,space,sea", mazes="50", print="kdp"
    )
    cover = page(book / "cover.pdf", 1)
    mazes = json.loads((book / "manifest.json").read_text("utf-8"))["mazes"]
    pictures = [each for each in mazes if isinstance(each["recipe"].get("shape"), dict)]
    shown = mazes[3], mazes[11], pictures[2], pictures[-1], mazes[-1]
    front = cover.crop((cover.width - round(cover.height * 8.625 / 11.25), 0, cover.width, cover.height))
    pages = [front, *(page(book / "book.pdf", each["puzzle"]["page"]) for each in shown)]
    sheet("topics", [("", each) for each in pages], 3, (420, 548), DESK)

    pack = requested(work, "listing", kind="pack", topic="christmas", mazes="20")
    sheet(
        "listing",
        [("", Image.open(each).convert("RGB")) for each in sorted(pack.glob("listing/*"))],
        5,
        (280, 280),
        "white",
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
