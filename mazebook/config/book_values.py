"""The values of a book that are more than one word: papers, fonts, the cover, the site, earlier volumes."""

import json
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from mazebook.config.entry_values import Story, read_art, read_page
from mazebook.config.font_files import font_file
from mazebook.config.names import THEMES, bare, font_name, matter_name, one_of, output_name
from mazebook.config.wording import WORD_KEYS
from mazebook.core.errors import InputError
from mazebook.core.files import Folder, read_text
from mazebook.core.fonts.catalog import FAMILIES, Family, own_family
from mazebook.core.geometry import PT_PER_IN
from mazebook.core.images import Picture
from mazebook.core.keys import keyed, scalar, several, text_of
from mazebook.core.values import (
    Paper,
    parse_flag,
    parse_length_pt,
    parse_line,
    parse_paper,
    parse_text,
    parse_whole,
)
from mazebook.maze.draw.look import Art

MAX_MANIFEST_BYTES = 50_000_000
COVER_KEYS = ("image", "blurb", "title", "maze", "mascot", "badge", "highlight", "spine", "barcode")
MAX_PAPERS = 6
MAX_SPINE_IN = 3

Matter = str | Story | Picture


@dataclass(frozen=True)
class Cover:
    image: Picture | None = None
    blurb: str = ""
    title: bool = True
    """False if the image has its own lettering."""
    maze: int | None = None
    """The number of the large maze on the front."""
    mascot: Art | bool = True
    """True leaves the choice to the book."""
    badge: str | bool = True
    """The words on the seal. True is the number of mazes."""
    highlight: str = ""
    """The word of the title that is set largest."""
    spine_pt: float | None = None
    """The printer's own figure, in place of ours."""
    barcode: bool = False


@dataclass(frozen=True)
class Site:
    url: str | None = None
    """With no slash at its end."""
    answers: bool | None = None
    """None leaves it to the book: no answers unless they are bound into it, and it has no class list."""
    names: bool = False


def read_wording(value: Any, folder: Folder) -> dict[str, str]:
    return keyed(value, folder, dict.fromkeys(WORD_KEYS, scalar(lambda text: parse_text(text, 300))))


def read_font(value: Any, folder: Folder) -> Family:
    if re.search(r"\.\w{3,5}$", name := text_of(value)):
        return own_family(font_file(name, folder))
    return FAMILIES[font_name(name)]


def read_theme(value: Any, folder: Folder) -> str | Path:
    name = text_of(value)
    is_folder = bare(name) not in THEMES and folder.has_folder(name)
    return folder.find(name, folder=True) if is_folder or "/" in name else one_of("theme", THEMES)(name)


def read_papers(value: Any, folder: Folder) -> Paper:
    """The first, which holds the others."""
    if isinstance(value, list) and len(value) > MAX_PAPERS:
        raise InputError(f"{len(value):,} papers are over the limit of {MAX_PAPERS}; remove some")
    papers = several(scalar(parse_paper))(value, folder)
    for at, paper in enumerate(papers):
        if twin := next((each for each in papers[:at] if str(each) == str(paper)), None):
            raise InputError(f"{twin.name} and {paper.name} are the same paper; remove one of them")
    return replace(papers[0], others=papers[1:])


def read_outputs(value: Any, folder: Folder) -> tuple[str, ...]:
    listed = value.replace(",", " ").split() if isinstance(value, str) else value
    return several(scalar(output_name))(listed, folder)


def read_matter(value: Any, folder: Folder) -> Matter:
    if isinstance(value, dict) and value:
        return keyed(value, folder, {"file": read_page})["file"]  # type: ignore[no-any-return]
    return read_page(value, folder) if "." in text_of(value) else matter_name(value)


def read_matters(value: Any, folder: Folder) -> tuple[Matter, ...]:
    if isinstance(value, str) and bare(value) in ("none", "false"):
        return ()
    return several(read_matter, may_be_empty=True)(value, folder)


def _switch(value: Any) -> bool | None:
    """What a word such as "none" says, where any other text is a value."""
    on = {"true": True, "yes": True, "false": False, "no": False, "none": False, "off": False}
    return on.get(text_of(value).strip().lower())


def _read_mascot(value: Any, folder: Folder) -> Art | bool:
    return read_art(value, folder) if (wanted := _switch(value)) is None else wanted


def _parse_badge(text: str) -> str | bool:
    return (parse_line(text) or False) if (wanted := _switch(text)) is None else wanted


def _parse_spine(text: str) -> float:
    if (width_pt := parse_length_pt(text)) > MAX_SPINE_IN * PT_PER_IN:
        raise InputError(f"{text} is over the limit of {MAX_SPINE_IN}in for a spine; check the figure's unit")
    return width_pt


def read_cover(value: Any, folder: Folder) -> Cover | None:
    if not isinstance(value, dict):
        return Cover() if parse_flag(text_of(value)) else None
    readers = {
        "image": lambda name, _: folder.picture(text_of(name)),
        "blurb": scalar(lambda text: parse_text(text, 1500)),
        "title": scalar(parse_flag),
        "maze": scalar(lambda text: parse_whole(text, 1, 25_000)),
        "mascot": _read_mascot,
        "badge": scalar(_parse_badge),
        "highlight": scalar(parse_line),
        "spine": scalar(_parse_spine),
        "barcode": scalar(parse_flag),
    }
    found = keyed(value, folder, readers)
    cover = Cover(spine_pt=found.pop("spine", None), **found)
    if cover.image and cover.maze:
        raise InputError("an image takes the place of the large maze; remove either image or maze")
    return cover


def _parse_url(text: str) -> str:
    url = parse_line(text).rstrip("/")
    if not re.fullmatch(r"https?://[^\s/?#<>\"']+[^\s?#<>\"']*", url):
        raise InputError(
            f'"{text}" is not the address of a site; write one such as https://example.org/mazes'
        )
    return url


def read_site(value: Any, folder: Folder) -> Site | None:
    if not isinstance(value, dict):
        return Site() if parse_flag(text_of(value)) else None
    return Site(
        **keyed(
            value,
            folder,
            {"url": scalar(_parse_url), "answers": scalar(parse_flag), "names": scalar(parse_flag)},
        )
    )


def read_avoided(value: Any, folder: Folder) -> frozenset[str]:
    """The ids of the mazes in an earlier volume's manifest."""
    name = text_of(value)
    text = read_text(folder.find(name), name, folder.warnings, MAX_MANIFEST_BYTES)
    try:
        manifest = json.loads(text)
        if manifest["format"] != 1:
            raise InputError(f'"{name}" was written by a newer mazebook; upgrade to read it')
        return frozenset(str(maze["id"]) for maze in manifest["mazes"])
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(f'"{name}" is not a manifest; name the manifest.json of an earlier build') from None


def parse_single_sided(text: str) -> str | None:
    if bare(text) in ("pattern", "patterned", "blank"):
        return bare(text)[:7]
    try:
        return "blank" if parse_flag(text) else None
    except InputError:
        raise InputError(f'unknown value "{text}"; choose from false, true, pattern') from None


def parse_stars(text: str) -> bool | Literal["book"]:
    if bare(text) == "book":
        return "book"
    try:
        return parse_flag(text)
    except InputError:
        raise InputError(f'unknown value "{text[:60]}"; choose from true, false, book') from None
