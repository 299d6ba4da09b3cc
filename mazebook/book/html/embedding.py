"""A document carries the fonts that its text needs, and one copy of each picture that it shows."""

import re
from base64 import b64encode
from collections.abc import Callable
from html import unescape
from pathlib import Path
from typing import NamedTuple

from mazebook.book.themes import Theme
from mazebook.core.fonts.catalog import EMOJI, WIDEST, Family, advances, invisible
from mazebook.core.fonts.embedding import woff_subset
from mazebook.core.images import Picture
from mazebook.core.images.picture import data_uri
from mazebook.maze.draw.export import SCENERY_DEFINITION
from mazebook.maze.draw.figure import Inset

FontLink = Callable[[Path], str]
"""This gives the address at which a server has a font, which then need not be cut down and embedded."""
NO_LIGATURES = "*{font-variant-ligatures:no-common-ligatures!important}"
"""Joined letters can come out of a PDF as other letters. Those that a script requires are still joined."""


class Fonts(NamedTuple):
    rules: str
    faces: list[Path]
    unbundled: str


def emoji_as_text(html: str) -> str:
    """Ask for emoji as text. Pango otherwise takes an installed colour font: pixels, with transparency."""

    def selected(found: re.Match[str]) -> str:
        if found[1] not in advances(EMOJI.regular) or invisible(found[1]):
            return found[0]
        # A space would be set in the emoji's font, where it is very wide, unless an element parts them.
        return found[1] + "\ufe0e" + ("<wbr> " if found[2] else "")

    head, tag, body = html.partition("<body")
    body = re.sub("[\ufe0f\u20e3]", "", body)  # the emoji selector, and the key cap that needs it
    return head + tag + re.sub("([\u2030-\U0001faff])( ?)", selected, body)


def fonts_for(text: str, theme: Theme, for_pdf: bool, link: FontLink | None = None) -> Fonts:
    """Return @font-face rules for the faces that the text needs. Each costs time, so no other is declared."""
    body = re.sub(r"<(style|svg|title)\b[^<]*+(?:<(?!/\1>)[^<]*+)*+</\1>|<[^>]*>", "", text)
    used = {each for each in unescape(body) if not invisible(each)}
    used |= {each.upper()[0] for each in used}
    lacking = {
        each
        for each in used
        if each not in advances(theme.display.bold) or each not in advances(theme.body.regular)
    }
    families: dict[str, Family] = {"Display": theme.display, "Body": theme.body}
    if 'class="placed as-label' in text:
        families["Labels"] = theme.labels
    for name, family in (("Letters", WIDEST), ("Pictures", EMOJI)):
        if lacking and (covered := lacking & advances(family.regular).keys()):
            families[name], lacking = family, lacking - covered
    rules, files = "", list[Path]()
    for name, family in families.items():
        faces = {family.regular: "", family.bold: "font-weight:700;" if family.bold != family.regular else ""}
        if name == "Display":  # declared bold, so that letters borrowed for a heading are bold too
            faces = {family.bold: "font-weight:700;"}
        elif "<em>" in text:
            faces.setdefault(family.italic, "font-style:italic;")
        for face, style in faces.items():
            if for_pdf:
                source = f"font:{len(files)}"
                files.append(face)
            elif link:
                source = link(face)
            else:
                subset = woff_subset(
                    face, frozenset(used | set(" \xa0\u200d0123456789.•")), f"Mazebook {name}"
                )
                source = "data:font/woff;base64," + b64encode(subset).decode()
            rules += f'@font-face{{font-family:"Mazebook {name}";{style}src:url({source})}}'
    return Fonts(rules + NO_LIGATURES, files, "".join(sorted(lacking & set(unescape(body)))))


class SharedPictures:
    """This stores each picture of a document once, and each thing of its scenery, however often they come."""

    def __init__(self) -> None:
        self._longest_px: dict[tuple[Picture, bool], int] = {}
        self._scenery: dict[str, None] = {}

    def without_scenery(self, text: str) -> str:
        """Return drawings without the definitions of their scenery, which are kept here."""

        def taken(definition: re.Match[str]) -> str:
            self._scenery[definition[0]] = None
            return ""

        return SCENERY_DEFINITION.sub(taken, text)

    def link(self, inset: Inset) -> str:
        """Return the address of a symbol that fills whatever box it is used in."""
        key = inset.picture, inset.gray
        self._longest_px[key] = max(self._longest_px.get(key, 0), inset.needed_px)
        return f"#{_name(*key)}"

    def added_to(self, html: str) -> str:
        """Return the HTML with the symbols at the end of its body, each fine enough for its largest place."""
        symbols = (_symbol(*key, longest_px) for key, longest_px in self._longest_px.items())
        if not (definitions := [*symbols, *self._scenery]):
            return html
        style = "position:absolute;top:0;width:0;height:0"
        store = f'<svg aria-hidden="true" style="{style}"><defs>', *definitions, "</defs></svg>"
        before, end, after = html.rpartition("</body>")
        return "".join((before, *store, end, after) if end else (html, *store))


def with_scenery_shared(html: str) -> str:
    """Return a document in which each definition of its drawings' scenery stands once, in a hidden store."""
    store = SharedPictures()
    return store.added_to(store.without_scenery(html))


def _name(picture: Picture, gray: bool) -> str:
    return f"picture-{picture.digest}-gray" if gray else f"picture-{picture.digest}"


def _symbol(picture: Picture, gray: bool, longest_px: int) -> str:
    stretched = 'preserveAspectRatio="none"'
    style = ' style="filter:grayscale(1)"' if gray and picture.vector else ""
    return (
        f'<symbol id="{_name(picture, gray)}" viewBox="0 0 {picture.width} {picture.height}" {stretched}>'
        f'<image width="{picture.width}" height="{picture.height}" {stretched}{style} '
        f'href="{data_uri(picture, gray, longest_px)}"/></symbol>'
    )
