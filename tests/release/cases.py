"""The books whose mazes are pinned, and how one is boiled down. Only released names are used here.

To pin a new case, add it and run this file with a release installed: `python tests/release/cases.py`.
The names are spelled out and not read from the registries, since later ones were not in the release.
"""

import json
import tempfile
from hashlib import sha256
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw

import mazebook

PINS = Path(__file__).with_name("pins.json")
AGES = [*range(3, 15), "6-8", "adult"]
GRIDS = ["square", "hex", "triangle", "polar", "octagon", "organic"]
SHAPES = ["heart", {"emoji": "🐘"}, {"text": "Bo"}, {"image": "frame.png"}]
GATES = ["auto", "top-bottom", "left-right", "corners", "farthest", "center"]
LEVELS = ["beginner", "easy", "medium", "hard", "expert"]
MARKERS = ["arrows", "labels", "none", {"start": "🐭", "finish": "🧀"}]
PER_PAGE = [1, 2, 4, 6, 9]
TRAILS = ["CAT", "Zoë", {"count_by": 3, "length": 4}, {"count_by": -1, "length": 3}]
CLASS = "First name,Last name,Level\n" + "".join(
    f"{name},Lee,{level}\n"
    for name, level in zip(
        ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Ivy"],
        [*LEVELS, "support", "core", "stretch", "", ""],
        strict=True,
    )
)
IDS = "Name,ID\nAda Lee,1001\nBo Lind,b-7\n"
NARROW = {"defaults": {"corridor": "3.3mm"}}
ON_THE_PAGE = [
    {"chapter": "One"},
    {"per_page": 4, "count": 2},
    {"title": "A heading so long that it has to be set in two lines of much smaller type " * 2},
    {"text": "Find the way.\nThen find it again, with your eyes shut. " * 3},
    {"trail": "CAT", "wall": "2pt"},
    {"frame": "🌸", "gates": "left-right", "markers": "labels"},
    {"frame": "frame.png", "gates": "center"},
    {"weave": 0.5, "style": "sketch", "gates": "farthest"},
]


def _corridors(theme, printer):
    pages = [{"markers": markers, "per_page": count} for markers, count in product(MARKERS, PER_PAGE)]
    # Printers want more pages than those make.
    return {"theme": theme, "print": printer, **NARROW, "pages": [*pages, {"count": 8, "corridor": "31mm"}]}


BOOKS = {
    **{f"ages on {grid}": {"pages": [{"age": age, "grid": grid} for age in AGES]} for grid in GRIDS},
    "ages with levels": {
        "pages": [{"age": age, "difficulty": LEVELS[at % 5]} for at, age in enumerate(range(3, 15))]
    },
    "ages with shapes": {
        "pages": [{"age": age, "shape": shape} for age, shape in product((4, 7, 11), SHAPES)]
    },
    **{
        f"gates on {grid}": {
            "defaults": {"grid": grid},
            "pages": [
                {"gates": gates, "shape": shape, "age": 8}
                for shape, gates in product(["rectangle", *SHAPES], GATES)
            ],
        }
        for grid in GRIDS
    },
    "trails": {
        "defaults": {"count": 4, "trail": TRAILS, "size": 12},
        "pages": [
            *({"grid": grid} for grid in GRIDS),
            *({"braid": 0.4}, {"weave": 1}, {"gates": "center"}, {"shape": "heart", "size": 18}),
        ],
    },
    "a class": {
        "defaults": {"roster": "class.csv"},
        "pages": [
            {"size": 9},
            {"age": 6, "difficulty": "hard", "trail": "{first_name}", "size": 14},
            {"effort": 50},
            {"size": 8, "grid": "hex", "roster": {"file": "class.csv", "same_maze": True}},
            {"corridor": "12mm", "per_page": 2},
        ],
    },
    "a class by id": {"pages": [{"roster": "ids.csv", "size": 8, "count": 2, "reroll": [3]}]},
    "a class in the shape of its names": {
        "pages": [{"roster": "ids.csv", "shape": {"text": "{first_name}"}}]
    },
    **{
        f"corridors in {theme} for {printer}": _corridors(theme, printer)
        for theme, printer in product(("classic", "kids", "minimal"), ("home", "kdp", "lulu"))
    },
    **{
        f"corridors with {name}": {**book, **NARROW, "pages": ON_THE_PAGE}
        for name, book in {
            "a4": {"paper": "a4"},
            "a5 landscape": {"paper": "a5 landscape", "stars": False, "language": "fr"},
            "a name line": {"name_line": True, "font": "andika"},
            "codes": {"qr": True, "site": {"url": "https://example.org"}, "answers": "separate"},
            "a booklet": {"booklet": True},
        }.items()
    },
    "corridors with bleed and a wide gutter": {
        "print": "lulu",
        "paper": "6x9in",
        "bleed": True,
        "single_sided": True,
        "pages": [{"corridor": "3.3mm"}, {"count": 30, "size": 5}],
    },
    "a filled book": {"max_pages": 9, "pages": [{"count": "fill", "size": "6..12", "per_page": [1, 2]}]},
}


def _write_inputs(folder):
    (folder / "class.csv").write_text(CLASS, "utf-8")
    (folder / "ids.csv").write_text(IDS, "utf-8")
    image = Image.new("1", (600, 600), 1)
    ImageDraw.Draw(image).rectangle((0, 0, 399, 599), None, 0, 130)
    ImageDraw.Draw(image).rectangle((460, 200, 599, 399), 0)
    image.save(folder / "frame.png")


def _digest(data, *fields):
    return sha256(json.dumps([data[field] for field in fields]).encode()).hexdigest()[:8]


def mazes_of(book, folder):
    """A line for each maze: size, id, effort, gates, and digests of its passages, solution and trail."""
    _write_inputs(folder)
    (folder / "book.yaml").write_text(
        json.dumps({"version": 1, "title": "Pinned", "seed": 1, **book}), "utf-8"
    )
    built = mazebook.build_book(folder / "book.yaml", folder / "out", only=["svg"]).folder
    lines = []
    for maze in json.loads((built / "manifest.json").read_text("utf-8"))["mazes"]:
        data = json.loads((built / maze["data"]).read_text("utf-8"))
        digests = _digest(data, "passages", "crossings"), _digest(data, "solution"), _digest(data, "trail")
        facts = maze["size"], maze["id"], maze["effort"], f"{data['start']}>{data['finish']}", *digests
        lines.append(" ".join(map(str, facts)))
    return lines


def gaps_of(grid):
    """Which edge of its cell each gate opens. No file records it, so this looks behind the API."""
    made = (mazebook.make_maze(version=1, grid=grid, gates=gates, size=7) for gates in GATES)
    puzzles = (maze._single.book.sheets[0].puzzle for maze in made)
    return [f"{puzzle.start.edge}>{puzzle.finish.edge}" for puzzle in puzzles]


if __name__ == "__main__":
    pins = {f"gaps on {grid}": gaps_of(grid) for grid in GRIDS}
    for name, book in BOOKS.items():
        with tempfile.TemporaryDirectory() as folder:
            pins[name] = mazes_of(book, Path(folder))
    PINS.write_text(json.dumps(pins, indent=1) + "\n", "utf-8")
