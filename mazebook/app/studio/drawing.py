"""The editor's pages and small pictures are drawn here, as a book draws them, so a new choice has one too."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from typing import Any

from PIL import Image

from mazebook.app.studio.uploads import FILE_TYPES
from mazebook.app.topics.request import read_request
from mazebook.app.topics.writing import config_text
from mazebook.book.assemble import with_front
from mazebook.book.book import Book
from mazebook.book.cover.render import render_cover
from mazebook.book.cover.wrap import wrap_of
from mazebook.book.html.embedding import FontLink
from mazebook.book.html.render import render_pages
from mazebook.book.manifest import figure_name
from mazebook.book.pages.plan import Page
from mazebook.config.ages import parse_age
from mazebook.config.book_readers import MATTER, THEMES
from mazebook.config.entry import Entry
from mazebook.config.settings import Settings
from mazebook.core.errors import InputError
from mazebook.core.files import Folder
from mazebook.core.fonts.emoji import emoji_names, emoji_path, search_emoji
from mazebook.core.geometry import Box
from mazebook.core.images.picture import shown_pixels
from mazebook.core.images.raster import encoded
from mazebook.core.notation import plain
from mazebook.core.resources import shipped
from mazebook.maze.draw.art import picture_layers
from mazebook.maze.draw.export import png, svg
from mazebook.maze.draw.figure import Figure, Fill
from mazebook.maze.draw.labels import label_layers, one_size_pt
from mazebook.maze.draw.look import Look
from mazebook.maze.shapes.artwork import bundled_pictures
from mazebook.maze.shapes.drawings import DRAWN, drawing_name, drawings
from mazebook.maze.shapes.icons import SIDE, find_icon, icon_areas, search_icons
from mazebook.maze.shapes.reading import read_art
from mazebook.output.single import single

COVER = "cover.pdf"
_ALONE = """
body { padding: 0 !important; background: #fff !important; overflow: hidden }
body { text-rendering: geometricPrecision }
.page { margin: 0 !important }
.figure > svg { display: block; width: 100%; height: 100% }
#show-answers, #show-answers + label { display: none }
"""
"""These rules suit a page that stands alone in a frame of its own size."""

SIDE_PX = 192
WORLD_PX = 280
MOST_EMOJI = 96
FAVOURITES = (
    "🐭🧀🐶🦴🐱🐟🐰🥕🐒🍌🐝🌻🐢🐌🦋🐞🐸🦉🐧🐳🐙🦀🐠🦈🦖🦕🥚🌋🦁🐘🦊🐻🦄🐉🏰👑"
    "🚀🪐🌍⭐🌙🌞🌈🌴🌳🌷🍄🍎🍓🍦🧁🎁🎈🎃👻⛄🎄🚗🚂⛵🏠⚽💎🔑"
)
FAVOURITE_ICONS = (
    *("wolf-head", "lion", "elephant", "horse-head", "eagle-head", "swan", "octopus", "dragon-head"),
    *("pegasus", "drakkar", "pagoda", "violin", "lotus", "nefertiti", "chess-knight", "parasaurolophus"),
)
_GRIDS = {
    "contour": {"shape": "heart", "size": "10"},
    "flow": {"size": "11"},
    "vortex": {"size": "13"},
    "polar": {"size": "4"},
    "roads": {"markers": "arrows"},
    "triangle": {"size": "9x5"},
}


def _files(book: Book) -> dict[str, list[Page]]:
    return {"book.pdf": book.pages, "answers.pdf": book.plan.answer_pages}


def page_list(book: Book) -> list[dict[str, Any]]:
    """Describe each page for the editor to lay out. Lengths are in points."""
    listed = []
    if book.settings.has_cover:
        sheet = wrap_of(book.settings, len(book.pages)).sheet
        listed.append(_described(COVER, 1, "cover", sheet.width, sheet.height))
    for file, pages in _files(book).items():
        for page in pages:
            layout = book.layout.on(page.paper)
            described = _described(file, page.number, page.kind, layout.width_pt, layout.height_pt)
            listed.append(described | {"entry": page.entry, "mazes": [*_mazes(book, page)]})
    return listed


def _described(file: str, number: int, kind: str, width: float, height: float) -> dict[str, Any]:
    size = {"width": width, "height": height}
    return {"file": file, "number": number, "kind": kind, **size, "entry": None, "mazes": []}


def _mazes(book: Book, page: Page) -> Iterator[dict[str, Any]]:
    for number, slot in page.slots:
        sheet = book.sheets[number - 1]
        spec = sheet.spec
        count = book.settings.entries[spec.entry].count
        yield {
            "number": number,
            "entry": spec.entry,
            "reroll": spec.reroll.number,
            "position": (spec.reroll.number - 1) % (len(book.sheets) if count == "fill" else count),
            "title": spec.pupil.name if spec.pupil else sheet.title,
            "pupil": spec.handout.full_name,
            "box": slot.box,
        }


def front_matter(book: Book) -> list[str]:
    """Return what the book opens with, which depends on much else if the config does not say."""
    opening = takewhile(lambda page: not page.slots, book.pages)
    return [*dict.fromkeys(page.kind for page in opening if page.kind in MATTER)]


def page_html(book: Book, file: str, number: int, solved: Collection[int], link_font: FontLink) -> str:
    """Render a page from the PDF's templates. The mazes numbered in `solved` show their answers."""
    if file == COVER and book.settings.has_cover:
        html, rules = render_cover(book, False, link_font)[0], ""
    elif page := next((each for each in _files(book).get(file, ()) if each.number == number), None):
        shown = {figure_name(book.sheets[at - 1], False) for at, _ in page.slots if at in solved}
        html = render_pages(
            with_front(book) if page.kind == "cover" else book, [page], False, bool(shown), link_font
        )
        figures = (name for name, stamp in html.stamps.items() if stamp.figure.name in shown)
        rules = "".join(f"#{name} .answer{{display:inline}}" for name in figures)
    else:
        raise InputError("the book no longer has this page")
    return f"{html.text}<style>{_ALONE}{rules}</style>"


@cache
def warm_up() -> None:
    """Write and draw a tiny book, so that the libraries and fonts are loaded when a real one is wanted."""
    config_text(read_request({"kind": "children", "mazes": "3"}))
    page_html(single({"world": "farm", "age": "4"}).book, "book.pdf", 1, (), str)


@lru_cache(maxsize=256)
def swatch_svg(key: str, name: str) -> bytes:
    swatch = Entry.KEYS[key].form.swatch if key in Entry.KEYS else None
    if not swatch or "." in name:  # that would be a file
        raise InputError("there is no such picture")
    figure = (
        single({**swatch, **(_GRIDS.get(name, {}) if key == "grid" else {}), key: name}).book.sheets[0].figure
    )
    drawn = svg(figure, inline=True)
    return (drawn.solved if key == "kind" else drawn.plain).encode()  # a hidden picture shows only so


def world_picture(name: str, folder: Folder | None = None) -> bytes:
    """Return a maze in this world as a WebP image."""
    figure = (
        single({**Entry.world.form.swatch, "world": name, "seed": name}, folder=folder).book.sheets[0].figure
    )
    return encoded(Image.open(BytesIO(png(svg(figure, inline=True).plain, WORLD_PX))), "webp", quality=75)


def world_picture_file(name: str) -> Path:
    """Return where a bundled world's picture is kept, since drawing them all would take seconds.

    docs/pictures/studio.py draws them.
    """
    return shipped("templates") / "studio" / "pictures" / f"world-{name}.webp"


def theme_page(name: str, link_font: FontLink) -> str:
    """Return a whole page as a theme's picture, since a theme is more than its mazes."""
    if name not in THEMES:
        raise InputError("there is no such theme")
    entry = {"title": name.title(), "text": "Find the way through.", "size": "7x8", "difficulty": "easy"}
    return page_html(single({"theme": name, "paper": "a6", **entry}).book, "book.pdf", 1, (), link_font)


def sample_svg(key: str, name: str, age: str, language: str, signs: dict[str, str]) -> str:
    """Return a picture of the label that shows what one of a key's names gives, such as a topic."""
    declared = Entry.KEYS.get(key)
    if not (declared and declared.sample and name in declared.reader.names):
        raise InputError("there is no such sample")
    book = Settings({"language": Settings.language.parse(language), "signs": Settings.signs.parse(signs)})
    label = declared.sample(name, parse_age(age) if age else None, book.maths_signs)
    look, room = Look(), Box(6, 5, 114, 75)
    size_pt = min(one_size_pt([label], look.label_face, room.width, room.height), 19)
    return svg(
        Figure(120, 80, tuple(label_layers(label, room, size_pt, "#222222", look))), plain(label)
    ).plain


def art_image(name: str, folder: Folder) -> tuple[bytes, str]:
    """Return an emoji, an icon, or a picture of an image or a world, and its media type."""
    if name.startswith("icon:"):
        return _areas_svg(icon_areas()[find_icon(name.removeprefix("icon:"))], SIDE).encode(), "image/svg+xml"
    if name.lower().endswith(FILE_TYPES["world"].endings):
        return world_picture(name, folder), "image/webp"
    found = read_art(name, folder)
    if isinstance(found, str):
        return _emoji_svg(found).encode(), "image/svg+xml"
    if isinstance(found, Path):
        layers, _ = picture_layers(found, Box(1, 1, 47, 47), Look())
        return svg(Figure(48, 48, tuple(layers)), inline=True).plain.encode(), "image/svg+xml"
    image = shown_pixels(found, SIDE_PX)
    image.thumbnail((SIDE_PX, SIDE_PX))
    return encoded(image), "image/png"


def _emoji_svg(emoji: str) -> str:
    if not (areas := bundled_pictures().get(emoji)):
        outline = Fill(emoji_path(emoji).fitted(Box(1, 1, 31, 31)), "#444444")
        return svg(Figure(32, 32, (outline,)), inline=True).plain
    return _areas_svg(areas, 32)


def _areas_svg(areas: list[tuple[str, bool, str]], side: int) -> str:
    paths = (
        f'<path fill="{color}" fill-rule="{"evenodd" if even_odd else "nonzero"}" d="{data}"/>'
        for color, even_odd, data in areas
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">{"".join(paths)}</svg>'


def drawings_found(words: str) -> list[dict[str, str]]:
    """Return our drawings whose names have all these words, with whole words first."""
    sought = drawing_name(words).split("-")
    names = (name for name in drawings() if all(word in name for word in sought))
    ranked = sorted(names, key=lambda name: not {*sought} <= {*name.split("-")})
    return [{"value": f"{DRAWN} {name}", "label": name.replace("-", " ")} for name in ranked]


def icons_found(words: str) -> list[dict[str, object]]:
    """Return the icons that match, or without words a few of every sort."""
    names = search_icons(words)[:MOST_EMOJI] if words.strip() else FAVOURITE_ICONS
    return [{"value": {"icon": name}, "label": name.replace("-", " ")} for name in names]


def emoji_found(words: str) -> list[dict[str, str]]:
    """Return the emoji that match, or without words those that books for children use most."""
    if words.strip():
        found = list(search_emoji(words).items())[:MOST_EMOJI]
    else:
        names = {emoji: name for name, emoji in emoji_names().items()}
        found = [(names[emoji], emoji) for emoji in FAVOURITES]
    return [{"value": emoji, "label": name.replace("-", " ")} for name, emoji in found]
