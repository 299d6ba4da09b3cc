"""Pages as HTML: whole for a browser, or with empty boxes where the PDF writer will draw the figures."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from mazebook.book.book import Book
from mazebook.book.html import matter, parts
from mazebook.book.html.backgrounds import DarkPaper, dark_papers, page_palette, slot_palettes
from mazebook.book.html.embedding import FontLink, SharedPictures, emoji_as_text, fonts_for
from mazebook.book.html.templating import environment, template_errors
from mazebook.book.mascot import margin_credit, mascot_of, needs_credit
from mazebook.book.pages import ornaments
from mazebook.book.pages.frames import frame_figure
from mazebook.book.pages.large import matter as large_matter
from mazebook.book.pages.large import review, rules
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.plan import Page
from mazebook.book.pages.story import with_pictures
from mazebook.book.themes import Theme, base_look
from mazebook.core.fonts.wrapping import fitted_size
from mazebook.core.geometry import Box
from mazebook.core.images import Picture
from mazebook.maze.draw.art import inset_layers
from mazebook.maze.draw.export import svg
from mazebook.maze.draw.figure import Figure
from mazebook.maze.draw.look import Palette

_FONTS_GO_HERE = "/*fonts*/"


@dataclass(frozen=True)
class Stamp:
    figure: Figure
    solved: bool
    under: bool
    """Behind the text and its backgrounds, where other figures go in front."""


@dataclass
class Html:
    text: str
    stamps: dict[str, Stamp]
    """The figure for each empty box, by the box's id."""
    faces: list[Path]
    """The file behind each font:N address."""
    unbundled: str
    """The characters that none of those fonts has."""
    is_built_in: bool = False
    """It is pages of the book, and no template or style of a user's had a part in them."""
    in_color: bool = False
    """Whatever the book's ink is."""


def render(
    book: Book,
    template: str,
    for_pdf: bool,
    theme: Theme | None = None,
    link_font: FontLink | None = None,
    **variables: Any,
) -> Html:
    """Any template that extends document.html. The variables added here are the public ones of every page."""
    theme = theme or book.theme
    stamps: dict[str, Stamp] = {}
    shown: dict[Figure, str] = {}
    shared = SharedPictures()

    def draw(
        figure: Figure,
        room: Box | None = None,
        solved: bool = False,
        toggles: bool = False,
        under: bool = False,
        tag: str = "div",
    ) -> Markup:
        box = figure.within(room) if room else Box(0, 0, figure.width_pt, figure.height_pt)
        style = (
            f"left:{box.left:.2f}pt;top:{box.top:.2f}pt;" * bool(room)
            + f"width:{box.width:.2f}pt;height:{box.height:.2f}pt"
        )
        style += ";display:block" * (tag != "div")
        name, inner = f"figure-{len(stamps)}", ""
        stamps[name] = Stamp(figure, solved, under)
        if not for_pdf and not (solved or toggles) and figure in shown:
            inner = f'<svg><use href="#{shown[figure]}" width="100%" height="100%"/></svg>'
        elif not for_pdf:
            drawn = svg(
                figure if solved or toggles else replace(figure, answer=()), inline=True, link=shared.link
            )
            inner = drawn.solved.replace("<svg ", f'<svg id="{name}-art" ', 1)
            if not (solved or toggles):
                shown[figure] = f"{name}-art"
        kind = "figure" + " placed" * bool(room) + " toggles" * toggles
        return Markup(f'<{tag} class="{kind}" id="{name}" style="{style}">{inner}</{tag}>')

    def picture(art: Picture, box: Box) -> Figure:
        return Figure(
            box.width, box.height, tuple(inset_layers(art, Box(0, 0, box.width, box.height), look.palette))
        )

    def emblem(side_pt: float) -> Figure:
        if mascot := mascot_of(book):
            return ornaments.mascot_figure(mascot, look, side_pt)
        return ornaments.emblem(theme.emblem, look, side_pt)

    look = base_look(book.settings, theme)
    faces = {"display": theme.display.bold, "body": theme.body.regular, "bold": theme.body.bold}
    with template_errors(book):
        text = (
            environment(book)
            .get_template(template)
            .render(
                book=book,
                settings=book.settings,
                layout=book.layout,
                theme=theme,
                colors=theme.palette,
                words=book.words,
                for_pdf=for_pdf,
                fonts=Markup(_FONTS_GO_HERE),
                draw=draw,
                picture=picture,
                fit=lambda text, face, *sizes: fitted_size(str(text), faces[face], *sizes),
                stars=lambda filled, size_pt, *count: ornaments.star_row(
                    filled, size_pt, look.palette.accent, *count
                ),
                qr_code=ornaments.qr_code,
                emblem=emblem,
                needs_credit=partial(needs_credit, book),
                margin_credit=partial(margin_credit, book),
                example=lambda name, *size: ornaments.example(name, look, *size),
                backing=ornaments.backing,
                **variables,
            )
        )
    # A span, since a browser would end the paragraph at a div.
    text = with_pictures(text, book.stories, lambda art, box: draw(picture(art, box), tag="span"))
    text = emoji_as_text(text) if for_pdf else text
    fonts = fonts_for(text, theme, for_pdf, link_font)
    text = shared.added_to(text.replace(_FONTS_GO_HERE, fonts.rules, 1))
    return Html(text, stamps, fonts.faces, fonts.unbundled, template == "book.html" and not book.theme.folder)


@dataclass(frozen=True)
class PageView:
    """A page with its boxes worked out, as a template sees it."""

    page: Page
    inside: Box
    body: Box
    frame: tuple[Figure, Box] | None
    art_box: Box | None
    contents: Sequence[Page]
    """Like the variable `features`, for users' copies of the first release's templates."""
    layout: Layout
    arrange: Mapping[str, Callable[..., object]]
    dark_papers: Sequence[DarkPaper]
    dark: str
    """The class of a page that is dark all over."""
    dark_slots: Mapping[int, str]
    """That of each dark puzzle, by its number."""


def _arrange(book: Book, layout: Layout, part: int = 0) -> dict[str, Callable[..., object]]:
    """What templates call for their boxes. `part` is the page's own."""
    pages = large_matter if layout.text_size_pt else matter

    def how_to_play(body: Box) -> matter.HowToPlay:
        if not layout.text_size_pt:
            return matter.how_to_play(book, body)
        return rules.how_to_play(
            [row for rows in review.rule_pages(book)[part:][:1] for row in rows], layout, body
        )

    return {
        "puzzle": partial(parts.puzzle_parts, layout),
        "key": partial(parts.key_parts, layout),
        "cut_lines": partial(parts.cut_lines, layout),
        "banner": partial(parts.banner_parts, layout),
        "margin_note": partial(parts.margin_note, layout),
        "footer": partial(parts.footer_parts, layout),
        "title_page": partial(pages.title_page, book),
        "bookplate": partial(pages.bookplate, book),
        "certificate": partial(pages.certificate, book),
        "contents": partial(pages.contents, book),
        "how_to_play": how_to_play,
    }


def render_pages(
    book: Book,
    pages: Sequence[Page],
    for_pdf: bool,
    has_keys: bool = False,
    link_font: FontLink | None = None,
) -> Html:
    """`has_keys` lets a browser lay each answer over its puzzle."""
    classes: dict[Palette, str] = {}

    def class_of(palette: Palette | None) -> str:
        return classes.setdefault(palette, f"dark-{len(classes)}") if palette else ""

    def view(page: Page) -> PageView:
        layout, dark, frame, art_box = book.layout_of(page), page_palette(book, page), None, None
        if page.frame:
            box, palette = layout.frame_box(page.is_right, page.frame), dark or book.theme.palette
            frame = frame_figure(page.frame, round(box.width, 2), round(box.height, 2), palette), box
        if isinstance(page.content, Picture):
            art_box = book.layout.art_box(page.content, page.is_right, page.frame, bool(page.banner))
        return PageView(
            page,
            layout.inside(page.is_right, page.frame),
            layout.body(page.is_right, page.frame, bool(page.banner)),
            frame,
            art_box,
            matter.openings_on(book, page),
            layout,
            _arrange(book, layout, page.part),
            list(dark_papers(book, page)),
            class_of(dark),
            {number: class_of(each) for number, each in slot_palettes(book, page).items()},
        )

    views = [view(page) for page in pages]
    return render(
        book,
        "book.html",
        for_pdf,
        link_font=link_font,
        views=views,
        toggles=has_keys and not for_pdf,
        arrange=_arrange(book, book.layout),
        features=matter.examples_in(book),
        dark_palettes=list(classes),
        has_large_print=any(each.layout.text_size_pt for each in views),
    )
