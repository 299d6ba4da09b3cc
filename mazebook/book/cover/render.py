"""The cover is put together here, from its ground, its title, its front, its spine and its back."""

from dataclasses import replace

from mazebook.book.book import Book
from mazebook.book.cover.artwork import Artwork, Text
from mazebook.book.cover.back import back, barcode
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.front import corner_seal, maze_front, picture_front, scatter
from mazebook.book.cover.ground import clouds, ground_of, hills, is_wrap_around
from mazebook.book.cover.picks import world_sheet
from mazebook.book.cover.title import headings
from mazebook.book.cover.world import world_front
from mazebook.book.cover.wrap import Wrap, wrap_of
from mazebook.book.html.embedding import FontLink
from mazebook.book.html.render import Html, render
from mazebook.book.mascot import mascot_of, props_of, subjects_of, world_of
from mazebook.book.pages.metrics import SPINE_LEADING
from mazebook.book.themes import base_look, theme_of
from mazebook.config.book_readers import Cover
from mazebook.config.printers import LEAST_TYPE_PT
from mazebook.core.fonts.catalog import width_em
from mazebook.core.geometry import Box, Path
from mazebook.maze.draw.colors import WHITE
from mazebook.maze.draw.figure import Figure, Fill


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
    settings, theme = book.settings, theme_of(book.settings, in_color=True)
    cover = settings.cover or Cover()
    scheme = theme.cover.scheme(theme.palette, settings.colors.get("accent"))
    pictures = mascot_of(book), *subjects_of(book), *props_of(book), *map(world_of, book.sheets)
    has_pictures = not cover.image and any(pictures)
    if has_pictures and theme.cover.outdoors:
        scheme = theme.cover.outdoors(scheme, settings.colors.get("accent"))
    look = replace(
        base_look(settings, theme), palette=replace(theme.palette, wall=scheme.wall), text_size_pt=0
    )
    return Draft(book, theme, wrap, scheme, look, has_pictures)


def _artwork(draft: Draft, with_back: bool) -> Artwork:
    cover, wrap = draft.cover, draft.wrap
    wraps = bool(cover.image and is_wrap_around(cover.image, wrap))
    ground, scenery = ground_of(draft, cover.image, wraps), None
    room = wrap.front.grown(-wrap.margin_pt)
    world = None if cover.image else world_sheet(draft, room)
    if cover.title or not cover.image:
        room = headings(draft, over_art=bool(cover.image), over_world=bool(world))
    if cover.image:
        corner_seal(draft, room)
    elif world:
        ground, scenery = [], world_front(draft, world, room)
    elif draft.has_pictures:
        picture_front(draft, room)
    else:
        maze_front(draft, room)
    if with_back:
        _spine_and_back(draft, wraps, over_scenery=bool(scenery))
    if draft.has_pictures and not scenery:
        ground += [
            *clouds(draft, wrap.back),
            *clouds(draft, wrap.front),
            *hills(draft),
        ]
    drawing = Figure(wrap.sheet.width, wrap.sheet.height, (*ground, *draft.layers), backdrop=scenery)
    return Artwork(drawing, tuple(draft.texts), draft.scheme)


def _spine_and_back(draft: Draft, wraps: bool, over_scenery: bool) -> None:
    cover, wrap = draft.cover, draft.wrap
    if cover.title or not wraps:
        _spine(draft, over_art=wraps or over_scenery)
    if cover.blurb or not wraps:
        back(draft, cover.blurb, over_art=wraps)
    if wrap.barcode:
        draft.layers.append(Fill(Path.panel(wrap.barcode.grown(1.5)), WHITE))
        draft.keep_clear(wrap.barcode.grown(draft.unit * 2))
        draft.layers += barcode(draft.book.settings.isbn, wrap.barcode) if cover.barcode else []
    if draft.has_pictures:
        scatter(draft, wrap.back)


def _spine(draft: Draft, over_art: bool) -> None:
    """Add the spine's words. Rather than set them too small, leave out the author, and then the title."""
    wrap, title, author = draft.wrap, draft.book.title, draft.book.settings.author
    if not wrap.spine_type_pt:
        return
    length = wrap.spine.height - 2 * wrap.margin_pt
    for text in (f"{title}  ·  {author}" if author else title, title):
        size_pt = min(wrap.spine_type_pt, length / width_em(text, draft.theme.display.bold))
        if size_pt >= max(LEAST_TYPE_PT + 0.05, draft.book.settings.text_size or 0):
            if over_art or draft.theme.cover.spine_band:
                band = wrap.spine._replace(top=0, bottom=wrap.sheet.bottom)
                draft.layers.append(Fill(Path.panel(band), draft.scheme.plate))
            box = Box.centered(wrap.spine.center, length, size_pt * SPINE_LEADING)
            draft.texts.append(Text("spine display", text, box, size_pt))
            return
