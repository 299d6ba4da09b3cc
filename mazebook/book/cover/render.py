"""The cover is put together here, from its ground, its title, its front, its spine and its back."""

from dataclasses import replace

from mazebook.book.book import Book
from mazebook.book.cover.artwork import Artwork, Text
from mazebook.book.cover.back import back, barcode
from mazebook.book.cover.cards import cards_front
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.front import maze_front
from mazebook.book.cover.ground import HORIZON, is_wrap_around, on_its_ground
from mazebook.book.cover.journey import journey_front
from mazebook.book.cover.picks import best_hero
from mazebook.book.cover.portrait import portrait_front
from mazebook.book.cover.seal import corner_seal
from mazebook.book.cover.sober import sober_front
from mazebook.book.cover.stickers import scatter
from mazebook.book.cover.title import headings
from mazebook.book.cover.wrap import Wrap, wrap_of
from mazebook.book.html.embedding import FontLink
from mazebook.book.html.render import Html, render
from mazebook.book.mascot import (
    cover_of,
    heroes_of,
    mascot_of,
    named_world,
    props_of,
    subject_of,
    subjects_of,
    takes_cartoons,
    turn_of,
    world_of,
)
from mazebook.book.pages.metrics import SPINE_LEADING
from mazebook.book.sheets import Sheet
from mazebook.book.themes import base_look, outdoors, sober_scheme, theme_of
from mazebook.config.printers import LEAST_TYPE_PT
from mazebook.core.fonts.catalog import width_em
from mazebook.core.geometry import Box, Path
from mazebook.maze.draw.colors import WHITE
from mazebook.maze.draw.figure import Fill

FRONTS = {"journey": journey_front, "portrait": portrait_front, "cards": cards_front, "": maze_front}
"""Each of these fills the room that the title leaves."""
WORLD_HORIZON = 0.58
"""A world's horizon is this share of the sheet's height from its top, unless roads begin at it."""


def render_cover(book: Book, for_pdf: bool = True, link_font: FontLink | None = None) -> tuple[Html, Wrap]:
    wrap, theme = wrap_of(book.settings, len(book.pages)), theme_of(book.settings, in_color=True)
    whole = _artwork(blank_draft(book, wrap), with_back=True)
    variables = {"wrap": wrap, "scheme": whole.scheme, "drawing": whole.drawing, "texts": whole.texts}
    return render(book, "cover.html", for_pdf, theme, link_font, **variables), wrap


def front_of(book: Book) -> Artwork:
    """Return the front alone, just as it is on the whole cover."""
    wrap = wrap_of(book.settings, len(book.pages))
    return _artwork(blank_draft(book, wrap), with_back=False).cut_to(wrap.front)


def blank_draft(book: Book, wrap: Wrap) -> Draft:
    """Start a cover, with its layout, its world and its colours chosen."""
    settings, theme, cover = book.settings, theme_of(book.settings, in_color=True), cover_of(book)
    scheme = (sober_scheme if cover.layout == "sober" else theme.cover.scheme)(
        theme.palette, settings.colors.get("accent")
    )
    look = replace(
        base_look(settings, theme), palette=replace(theme.palette, wall=scheme.wall), text_size_pt=0
    )
    draft = Draft(book, theme, wrap, scheme, look, mascot=None if cover.image else mascot_of(book))
    if cover.image:
        return draft
    hero = best_hero(draft, wrap.front.grown(-wrap.margin_pt))
    draft.layout = cover.layout or _usual_layout(draft, hero)
    if draft.layout and not draft.is_sober:
        worlds = filter(
            None, map(world_of, (hero, *book.sheets) if cover.layout or draft.layout == "journey" else ())
        )
        draft.world = named_world(book) or next(worlds, None)
    if draft.world:
        draft.scheme = replace(scheme, shadow=scheme.ink)
        draft.horizon_pt = wrap.sheet.height * WORLD_HORIZON if draft.mood.sky else 0
        if draft.mascot and cover.mascot in (None, True) and not cover.world:  # it must be at home there
            draft.mascot = (
                subject_of(hero)
                if world_of(hero) is draft.world
                else heroes_of(draft.world, turn_of(book))[0]
            )
    elif theme.cover.is_playful and draft.layout and not draft.is_sober:
        draft.scheme, draft.horizon_pt = outdoors(scheme, turn_of(book)), wrap.sheet.height * HORIZON
    return draft


def _usual_layout(draft: Draft, hero: Sheet) -> str:
    """Return the layout that suits a book whose author has not chosen one."""
    book, cover = draft.book, draft.cover
    if cover.world:
        return "portrait" if cover.maze and not hero.spec.sizing.has_roads else "journey"
    if world_of(hero) and not draft.is_plain:
        return "journey"
    has_own_pictures = takes_cartoons(book) and (subjects_of(book) or props_of(book))
    return "portrait" if draft.mascot or cover.stickers or has_own_pictures else ""


def _artwork(draft: Draft, with_back: bool) -> Artwork:
    cover, wrap = draft.cover, draft.wrap
    wraps = bool(cover.image and is_wrap_around(cover.image, wrap))
    if draft.is_sober:
        sober_front(draft)
    elif cover.image:
        corner_seal(
            draft, headings(draft, over_art=True) if cover.title else wrap.front.grown(-wrap.margin_pt)
        )
    else:
        FRONTS[draft.layout](draft, headings(draft, over_art=False))
    on_front = list(draft.pictures_used)
    if with_back:
        _spine_and_back(draft, wraps)
    draft.pictures_used = on_front
    drawing = on_its_ground(draft, [wrap.front, wrap.back] if with_back else [wrap.front], cover.image, wraps)
    return Artwork(drawing, tuple(draft.texts), draft.scheme)


def _spine_and_back(draft: Draft, wraps: bool) -> None:
    cover, wrap = draft.cover, draft.wrap
    if cover.blurb or not wraps:
        back(draft, cover.blurb, over_art=wraps)
    if draft.is_scenic and wrap.spine.width:
        _spine_band(draft)
    if cover.title or not wraps:
        _spine(draft, over_art=wraps)
    if wrap.barcode:
        draft.layers.append(Fill(Path.panel(wrap.barcode.grown(1.5)), WHITE))
        draft.keep_clear(wrap.barcode.grown(draft.unit * 2))
        draft.layers += barcode(draft.book.settings.isbn, wrap.barcode) if cover.barcode else []
    scatter(draft, wrap.back)


def _spine_band(draft: Draft) -> None:
    band = draft.wrap.spine._replace(top=0, bottom=draft.wrap.sheet.bottom)
    draft.layers.append(Fill(Path.panel(band.grown(max(1 - band.width, 0) / 2)), draft.scheme.plate))


def _spine(draft: Draft, over_art: bool) -> None:
    """Add the spine's words. Rather than set them too small, leave out the author, and then the title."""
    wrap, author = draft.wrap, draft.book.settings.author
    title = "  ·  ".join(filter(None, (draft.book.title, draft.book.volume)))
    if not wrap.spine_type_pt:
        return
    length = wrap.spine.height - 2 * wrap.margin_pt
    for text in (f"{title}  ·  {author}" if author else title, title):
        size_pt = min(wrap.spine_type_pt, length / width_em(text, draft.theme.display.bold))
        if size_pt >= max(LEAST_TYPE_PT + 0.05, draft.book.settings.text_size or 0):
            if over_art or (draft.theme.cover.spine_band and not draft.is_scenic):
                _spine_band(draft)
            box = Box.centered(wrap.spine.center, length, size_pt * SPINE_LEADING)
            draft.texts.append(Text("spine display", text, box, size_pt))
            return
