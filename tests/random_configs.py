"""Small configs, each drawn from its number. They name the files of the fixture `authors_folder`.

Most keep to what the kinds and the printers say that they accept. One in fifteen is wild, and takes any key.
"""

from random import Random

from mazebook.config.book_readers import MATTER, THEMES
from mazebook.config.entry import DECOYS, OUTLINES, WITH_WALLS, keys_of
from mazebook.config.entry_readers import MARKERS
from mazebook.config.printers import PRINTERS
from mazebook.config.settings import INKS
from mazebook.config.worlds import WORLDS
from mazebook.kinds.maths.topics import TOPICS
from mazebook.kinds.registry import KINDS
from mazebook.kinds.trace.road import COURSES
from mazebook.maze.draw.styles import STYLES
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.grids.registry import TILINGS
from mazebook.maze.making.recipe import GATES
from mazebook.maze.shapes.reading import SHAPES

PICTURES = ["🐘", "🐠", "🦖", "🍎", {"emoji": "rocket"}, {"text": "Hi"}, {"image": "cat.png"}]
PICTURES += [{"text": "S"}, {"icon": "wolf-head"}, {"icon": "lotus"}]
QUESTIONS = [*TOPICS, {"multiply": "2..5"}, {"divide": 4}, {"mix": ["time", "fractions"]}, "questions.csv"]
RULES = [
    *("odd", "primes", {"multiples_of": 7}, {"equals": 10}, {"equals": "1/2"}, {"equals": -3}, {"money": 1}),
    *({"factors_of": 36}, {"rounds_to": 50}, {"time": "half-past"}, {"right": ["s"], "wrong": [*"atpin"]}),
]
ROSTERS = ["class.csv", {"file": "class.csv", "same_maze": True}, "groups.csv"]
ROSTERS += [{"file": "needs.csv", "text_size_column": "Print size"}]
DARK = [{"wall": "white", "background": "navy"}, {"wall": "yellow", "background": "black"}]
LEVELS = {"Red": {"age": 5}, "Blue": {"age": 7, "colors": DARK[1]}, "Green": {"text_size": "14pt"}}
SIZES = {
    "maze": [4, 7, "6x8", "11x5", 12, "5..9"],
    "jump": [4, "4x5", "5x6", 7],
    "reveal": [24, "24x30"],
    "keys": [9, "8x11", 12],
    "one-way": [8, "8x11", 12],
    "floors": [6, "9x6", 8],
    "which": [9, "9x12", 12],
    "collect": [9, "8x11", 12],
    "rule": [4, "5x6", 7],
    "quiz": [3, "3x4", 4],
    "trace": ["8x6", "12x7", "16x8"],
}
ROAD_SIZES = [8, "8x10", 10]

LAYOUTS = [
    {"layout": "sober"},
    *({"layout": each, "world": "snow"} for each in ("journey", "portrait", "cards")),
]
DRAWN = {"start": "drawn hen", "finish": "henhouse"}
# For each key: the chance that it is given, and its values.
ENTRY = {
    "count": (0.3, [2, 2, 3]),
    "per_page": (0.2, [2, 2, 3, 4, 4, [1, 2]]),
    "generator": (0.5, [*GENERATORS, ["dfs", "prim"]]),
    "difficulty": (0.15, ["beginner", "easy", "medium", "easy..medium"]),
    "gates": (0.35, [*GATES, {"chamber": 2}, {"start": "center", "finish": "top-left"}]),
    "grid": (0.5, [*TILINGS]),
    "world": (0.2, [*WORLDS]),
    "spot": (0.4, [1, 3, "0..4"]),
    "items": (0.6, [1, 3, 4]),
    "hazards": (0.5, [1, 2]),
    "shape": (0.4, [*SHAPES, *PICTURES]),
    "tone": (0.06, ["🦉", "cat.png", {"icon": "wolf-head"}]),
    "outline": (0.4, OUTLINES),
    "art": (0.1, [False]),
    "rotate": (0.1, ["auto"]),
    "decorate": (0.15, ["🌿🌞", ["cat.png", "🦋"]]),
    "scene": (0.08, [{"image": "art.png", "box": [15, 25, 85, 80]}]),
    "scenery": (0.1, [*WORLDS]),
    "colors": (0.22, [{"fill": "lightyellow"}, {"background": "honeydew", "wall": "teal"}, *DARK]),
    "braid": (0.2, [0.3, 1, "0..1"]),
    "one_route": (0.1, [True, False]),
    "weave": (0.3, [0.5, 1]),
    "seed": (0.1, [1, "own"]),
    "reroll": (0.05, [[1], [1, 1]]),
    "age": (0.15, [3, 5, "6-8"]),
    "fit": (0.1, [True, False]),
    "roster": (0.15, ROSTERS),
    "collate": (0.1, ["sheet"]),
    "trail": (0.2, ["CAT", {"count_by": 0.5, "length": 4}, {"items": ["go", "🐘"]}]),
    "decoys": (0.1, DECOYS),
    "fair": (0.1, [True, False]),
    "level": (0.05, ["Tricky"]),
    "rating": (0.05, [1, 5]),
    "text_size": (0.05, ["16pt", "24pt"]),
    "picture": (0.8, ["heart", "star", "🐱", "🍎", {"image": "cat.png"}]),
    **dict.fromkeys(("keys", "floors", "starts"), (0.6, [2, 2, 3, 4])),
    "rule": (0.9, RULES),
    "questions": (0.95, QUESTIONS),
    "secret": (0.3, ["FROG", "CAT", "Bravo"]),
    "choices": (0.15, [2, 3]),
    "working": (0.25, [True]),
    "path": (0.8, tuple(COURSES)),
    "guide": (0.2, ["none"]),
    "style": (0.6, [*STYLES]),
    "material": (0.5, ["brick", "basalt"]),
    "wall": (0.15, ["1pt", "2.5pt", "4pt"]),
    "corridor": (0.08, ["6mm", "8mm"]),
    "markers": (
        0.4,
        [*MARKERS, {"start": "🐭", "finish": "🧀"}, {"finish": "cat.png", "size": "2cm"}, DRAWN],
    ),
    "frame": (0.08, ["🌼", "art.png"]),
    "title": (0.25, ["No. {number}", "<b>&amp;", "The long way home through the wood", "Жук 🐞", ""]),
    "text": (0.2, ["Find the way.", "Help the mouse to find its cheese. " * 3]),
    "chapter": (0.15, ["One", "A chapter with a really rather long name " * 2]),
}
WILD_ENTRY = {
    "kind": (0.15, [[*KINDS]]),
    "per_page": (0.3, [6, 9]),
    "size": (0.3, [2, "2x9", "11x3", 4, 22]),
    "difficulty": (0.1, ["fiendish"]),
    "percentile": (0.05, [50]),
    "effort": (0.2, [2, 15, 40, "20..50"]),
    "levels": (0.05, [{"core": {"age": 5}, "support": {"rule": "odd"}}]),
    "wall": (0.1, ["0.3pt"]),
    "corridor": (0.1, ["15mm"]),
    "title": (0.1, ["W" * 60]),
    "text": (0.1, ["Help the mouse to find its cheese. " * 8]),
    **{
        key: (0.03, ENTRY[key][1])
        for key in ("shape", "grid", "weave", "trail", "rule", "keys", "scene", "world")
    },
}
BOOK = {
    "version": (0.7, [1, 2, 2]),
    "title": (0.9, ["Mazes", "Zoë & <José>", "The rather long title of a book of mazes"]),
    "subtitle": (0.3, ["For all ages", "A subtitle that runs on and on " * 2]),
    "author": (0.3, ["A. Writer"]),
    "year": (0.1, [2026]),
    "volume": (0.1, [1, 12]),
    "paper": (0.7, ["a4", "a5", "6x9in", "8.5x8.5in", "a5 landscape", "letter landscape"]),
    "answers": (0.6, ["back", "after", "separate", "none"]),
    "answers_per_page": (0.3, [1, 2, 4, 6, 9, "most"]),
    "outputs": (0.12, [["pdf", "png"], ["pdf", "pages"], ["pdf", "listing"]]),
    "theme": (0.6, [*THEMES, "kids", "my-theme"]),
    "templates": (0.05, ["my-theme"]),
    "ink": (0.35, INKS),
    "colors": (0.15, [{"wall": "navy", "answer": "orange", "accent": "green"}, DARK[0]]),
    "font": (0.2, ["andika", "fredoka", "young-serif"]),
    "stars": (0.2, [False, "book"]),
    "language": (0.4, ["es", "fr", "de"]),
    "signs": (0.1, [{"currency": "£"}, {"decimal": "comma", "times": "dot", "divide": "colon"}]),
    "wording": (0.1, [{"start": "Off you go!", "maze": "Puzzle {number}"}]),
    "stock": (0.1, ["cream"]),
    "single_sided": (0.12, [True, "pattern"]),
    "booklet": (0.08, [True]),
    "front_matter": (
        0.5,
        [[], [], MATTER, MATTER[1:], ["cover"], ["title", {"file": "intro.md"}]],
    ),
    "back_matter": (0.12, [["certificate"], ["art.png"]]),
    "cover": (
        0.1,
        [True, {"image": "art.png", "blurb": "For a rainy day."}, {"mascot": "🦊", "badge": "New"}, *LAYOUTS],
    ),
    "avoid": (0.05, ["volume-1/manifest.json"]),
    "collate": (0.03, ["sheet"]),
    "name_line": (0.12, [True]),
    "text_size": (0.1, ["14pt", "18pt"]),
}
WILD_BOOK = {
    "title": (0.2, ["The very long title of a book of mazes " * 4]),
    "subtitle": (0.2, ["A subtitle that runs on and on " * 6]),
    "paper": (0.3, ["a6", "3x3in"]),
    "max_pages": (0.1, [3, 40]),
    "booklet": (0.1, [True]),
    "bleed": (0.05, [True]),
}
BINDINGS = [(name, binding) for name, bindings in PRINTERS.items() for binding in bindings]
TRIMS = {"hardcover": ["6x9in", "7x10in", "8.25x11in"], "other": ["6x9in", "letter", "8.5x8.5in"]}


def config_number(number):
    random = Random(number)
    is_wild = random.random() < 1 / 15
    book = {**_drawn(random, BOOK), "seed": number}
    pages = [_entry(random) for _ in range(random.choice([1, 1, 2]))]
    if "roster" in pages[0] and "levels" not in pages[-1]:  # a packet, or piles
        pages[-1]["roster"] = pages[0]["roster"]
    if random.random() < 0.1:
        pages.append({"page": random.choice(["story.md", "art.png"])})
    if random.random() < 0.15:
        _for_a_printer(random, book, pages)
    elif random.random() < 0.1:
        book["paper"] = [book.get("paper", "a4"), random.choice(["letter", "half-letter"])]
    _with_extras(random, book, pages)
    if is_wild:
        book |= _drawn(random, WILD_BOOK)
        pages[0] |= _drawn(random, WILD_ENTRY)
    if random.random() < 0.3 and len(pages) == 1:
        book["defaults"] = {key: pages[0].pop(key) for key in [*pages[0]][1::2]}
    return {**book, "pages": pages}


def _drawn(random, table):
    return {key: random.choice(values) for key, (chance, values) in table.items() if random.random() < chance}


def _without(config, *keys):
    for key in keys:
        config.pop(key, None)


def _entry(random):
    """What does not go together is as docs/limits.md and docs/kinds.md have it."""
    kind = random.choice(["maze"] * 5 + ["quiz", *KINDS])
    usable = {key: each for key, each in ENTRY.items() if key in keys_of(kind)}
    entry = {"kind": kind, **_drawn(random, usable)}
    if kind in ("quiz", "rule") and random.random() < 0.5:
        entry["age"] = random.randint(4, 14)
    if kind == "reveal" and "grid" in entry:
        entry["grid"] = random.choice(["square", "hex"])
    if kind == "which" and "gates" in entry:
        entry["gates"] = random.choice(["top-bottom", "left-right", "center", {"chamber": 2}])
    if "world" not in entry:
        _without(entry, "spot")
    if "world" in entry or entry.get("grid") == "roads":
        _on_roads(entry)
    if kind == "which" and entry.get("grid") in ("flow", "vortex"):
        del entry["grid"]
    if "tone" in entry:
        _without(entry, "shape", "style", "weave", "age", "corridor", "trail", "text_size", "per_page")
        entry["grid"] = random.choice(["flow", "vortex"])
    if entry.get("style") == "ramparts" and kind == "maze":
        _without(entry, "grid", "shape", "weave", "gates", "scene", "scenery", "decorate", "text_size")
    else:
        _without(entry, "material", *(["style"] if entry.get("style") == "ramparts" else []))
    if "scenery" in entry:
        _without(entry, "scene", "decorate", "colors")
    is_square, is_shaped = entry.get("grid", "square") == "square", "shape" in entry
    if not is_square and entry["grid"] != "roads":
        _without(entry, "weave")
    generator = GENERATORS.get(str(entry.get("generator")))
    if generator and generator.needs_rows:
        _without(entry, "grid", "shape", "gates", "tone")
    if entry.get("generator") == "solution-first" and entry.get("gates") == "farthest":
        del entry["gates"]
    if entry.keys() & {"scene", "corridor", "text_size", "frame"}:
        _without(entry, "per_page")
    if kind in ("reveal", "floors") or is_shaped:
        _without(entry, "wall", "text_size")
        entry |= {"corridor": "4mm"} if "corridor" in entry else {}
    if entry.get("roster") == "groups.csv":
        entry["levels"] = LEVELS
    if not entry.keys() & {"age", "corridor", "levels", "text_size"}:
        sizes = ROAD_SIZES if "world" in entry or entry.get("grid") == "roads" else SIZES[kind]
        entry["size"] = random.choice([26, 34] if "tone" in entry else [14, 17] if is_shaped else sizes)
    elif "age" not in entry and "corridor" not in entry:
        entry["difficulty"] = "beginner"
    return entry


def _on_roads(entry):
    if "world" not in keys_of(entry["kind"]):
        del entry["grid"]
        return
    _without(entry, *WITH_WALLS, *(("grid", "colors") if "world" in entry else ()))
    if isinstance(entry.get("markers"), dict) and "size" in entry["markers"]:
        entry["markers"] = {"finish": "cat.png"}


def _for_a_printer(random, book, pages):
    """As thin as the printer binds."""
    name, binding = random.choice(BINDINGS)
    printer = PRINTERS[name][binding]
    book |= {"print": name, "binding": binding, "bleed": random.random() < 0.5}
    book["paper"] = random.choice(TRIMS.get(binding, TRIMS["other"]))
    book.setdefault("title", "Mazes")
    _without(book, "booklet")
    if book.get("ink") == "standard-color" and binding == "hardcover":
        book["ink"] = "color"
    if book.get("ink", "black") != "black":
        _without(book, "stock")
    book["front_matter"] = [each for each in book.get("front_matter", ["title"]) if each != "cover"]
    if (least := printer.least_pages[book.get("ink", "black").replace("black", "white")]) > 4:
        book["max_pages"] = max(least, 32) + 3
        book.setdefault("single_sided", True)
        pages.append({"count": "fill", "size": 5})
    elif binding == "saddle":
        pages.append({"count": 2, "size": 5})


def _with_extras(random, book, pages):
    if random.random() < 0.1:
        book["isbn"] = random.choice(["978-0-306-40615-7", "0-8044-2957-X"])
        book["cover"] = {"barcode": True}
        if book.get("binding") not in ("coil", "saddle") and "booklet" not in book:
            book["cover"] |= _drawn(random, {"spine": (0.3, ["4mm", "1in"])})
    if random.random() < 0.06:
        book |= {"qr": True, "site": {"url": "https://example.org/mazes"}}
    if "listing" in book.get("outputs", ()) and any("roster" in entry for entry in pages):
        del book["outputs"]
    if "text_size" in book or "print" in book or "landscape" in str(book.get("paper")):
        for entry in pages:
            entry |= {"per_page": 2} if entry.get("per_page") == 4 else {}
    if "booklet" in book and any("text_size" in each or "levels" in each for each in (book, *pages)):
        book["paper"] = "a5"
