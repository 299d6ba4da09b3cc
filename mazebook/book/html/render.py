"""The templates are rendered here: whole for a browser, or with empty boxes for the PDF writer to fill."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from mazebook.book.book import Book
from mazebook.book.html import matter, parts
from mazebook.book.html.dark_paper import DarkPaper, dark_papers, page_palette, slot_palettes
from mazebook.book.html.embedding import (
    FontLink,
    SharedPictures,
    emoji_as_text,
    fonts_for,
)
from mazebook.book.html.templating import environment, placed, template_errors
from mazebook.book.mascot import book_credit, emblem_figure
from mazebook.book.pages import ornaments
from mazebook.book.pages.how_to_play import HowToPlay, how_to_play
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.papers import USUAL_PAPER
from mazebook.book.pages.plan import Page
from mazebook.book.pages.story import with_pictures
from mazebook.book.pages.type import fitted_size
from mazebook.book.themes import Theme, base_look
from mazebook.core.geometry import Box
from mazebook.core.images import Picture
from mazebook.maze.draw.art import inset_layers
from mazebook.maze.draw.export import svg
from mazebook.maze.draw.figure import Figure
from mazebook.maze.draw.look import Palette

_RULES_GO_HERE = "/*fonts*/"
"""The fonts and the shared styles are known only once the whole document has been rendered."""


@dataclass(frozen=True)
class Stamp:
    """A stamp is a figure that the PDF writer draws in a box."""

    figure: Figure
    solved: bool
    under: bool
    """It goes behind the text and its backgrounds. Other figures go in front."""


@dataclass
class Html:
    text: str
    stamps: dict[str, Stamp]
    """This has the figure for each box, by the box's id."""
    known_boxes: dict[int, dict[str, Box]]
    """These boxes are left out of the text, since their places are known. They are listed by page index."""
    faces: list[Path]
    """This has the file behind each font:N address."""
    unbundled: str
    """None of those fonts has these characters."""
    in_color: bool = False
    """The pages are in colour whatever the book's ink is."""


@dataclass
class _Writer:
    """A writer gives the templates `draw` and `styled`, and keeps what they drew.

    Light HTML looks the same and costs WeasyPrint a third less work. It has no element for a figure whose
    place is known, and it has a class for each distinct style, since WeasyPrint shares its work among
    elements only if they have no style attribute. A user's template may style a figure, move it or outweigh
    a class, so only the built-in ones are written this way.
    """

    for_pdf: bool
    is_light: bool = False
    stamps: dict[str, Stamp] = field(default_factory=dict)
    known_boxes: dict[int, dict[str, Box]] = field(default_factory=dict)
    styles: dict[str, str] = field(default_factory=dict)
    """This has the class that stands for each style."""
    first_drawn: dict[Figure, str] = field(default_factory=dict)
    """This has the id of each figure's first SVG, to which later ones refer."""
    drawings: dict[str, str] = field(default_factory=dict)
    """This has each figure's SVG, by its name."""
    pictures: SharedPictures = field(default_factory=SharedPictures)

    def draw(
        self,
        figure: Figure,
        room: Box | None = None,
        solved: bool = False,
        toggles: bool = False,
        under: bool = False,
        tag: str = "div",
        page_index: int = 0,
    ) -> Markup:
        if (
            room
            and (backdrop := figure.backdrop)
            and backdrop.box != Box(0, 0, figure.width_pt, figure.height_pt)
        ):
            # A world's scenery reaches under the page's text, so it is drawn apart.
            box = figure.within(room)
            whole = backdrop._replace(layers=()).moved(box.left, box.top, box.width / figure.width_pt).box
            scenery = self.draw(
                figure.whole_backdrop(), whole, under=True, tag="aside", page_index=page_index
            )
            return scenery + self.draw(
                replace(figure, backdrop=None), room, solved, toggles, under, tag, page_index
            )
        name = f"figure-{len(self.stamps)}"
        self.stamps[name] = Stamp(figure, solved, under)
        if room and self.is_light:
            self.known_boxes.setdefault(page_index, {})[name] = _as_written(figure.within(room))
            return Markup()
        if room:
            classes, style = "figure placed", placed(figure.within(room))
        else:
            classes, style = "figure", f"width:{figure.width_pt:.2f}pt;height:{figure.height_pt:.2f}pt"
        if toggles:
            classes += " toggles"
        if tag == "aside":
            style += ";z-index:-1"
        elif tag != "div":
            style += ";display:block"
        if not self.for_pdf:
            self.drawings[name] = self._svg(figure, name, has_answer=solved or toggles)
        inner = "" if self.for_pdf else f"<svg {name}/>"
        return Markup(f'<{tag} class="{classes}" id="{name}" style="{style}">{inner}</{tag}>')

    def with_drawings(self, html: str) -> str:
        """Return the document with its figures' SVG, which is too large to be copied at each earlier step."""
        return re.sub(r"<svg (figure-\d+)/>", lambda found: self.drawings[found[1]], html)

    def _svg(self, figure: Figure, name: str, has_answer: bool) -> str:
        if not has_answer:
            if figure in self.first_drawn:
                return f'<svg><use href="#{self.first_drawn[figure]}" width="100%" height="100%"/></svg>'
            self.first_drawn[figure] = f"{name}-art"
            figure = replace(figure, answer=())
        drawn = svg(figure, inline=True, link=self.pictures.link)
        return self.pictures.without_scenery(drawn.solved).replace("<svg ", f'<svg id="{name}-art" ', 1)

    def styled(
        self, classes: str = "", box: Box | None = None, size: float | None = None, **more: object
    ) -> Markup:
        """Return the attributes of an element with this box and font size. `more` is further CSS.

        A number is a length in points, and None leaves its property out.
        """
        rules = [
            f"{name.replace('_', '-')}:{value}{'' if isinstance(value, str) else 'pt'}"
            for name, value in {"font_size": size, **more}.items()
            if value is not None
        ]
        if box:
            classes, rules = f"placed {classes}", [placed(box), *rules]
        style = ";".join(rules)
        if self.is_light and style:
            classes, style = f"{classes} {self.styles.setdefault(style, f'style-{len(self.styles)}')}", ""
        attributes = {"class": classes.strip(), "style": style}
        return Markup(" ").join(Markup('{}="{}"').format(*each) for each in attributes.items() if each[1])

    @property
    def style_rules(self) -> str:
        # The id gives each rule the upper hand that a style attribute has.
        return "".join(f".{name}:not(#none){{{style}}}" for style, name in self.styles.items())


def _as_written(box: Box) -> Box:
    """Return the box where its `placed` style would put it."""
    left, top, width, height = (round(float(each), 2) for each in (box.left, box.top, box.width, box.height))
    return Box(left, top, left + width, top + height)


def render(
    book: Book,
    template: str,
    for_pdf: bool,
    theme: Theme | None = None,
    link_font: FontLink | None = None,
    **variables: Any,
) -> Html:
    """Render a template that extends document.html and is not the book's pages, such as the cover."""
    return _rendered(book, template, _Writer(for_pdf), theme or book.theme, link_font, variables)


def _rendered(
    book: Book,
    template: str,
    writer: _Writer,
    theme: Theme,
    link_font: FontLink | None,
    variables: Mapping[str, Any],
    rules: str = "",
) -> Html:
    look, for_pdf = base_look(book.settings, theme), writer.for_pdf
    faces = {"display": theme.display.bold, "body": theme.body.regular, "bold": theme.body.bold}

    def picture(art: Picture, box: Box) -> Figure:
        layers = inset_layers(art, Box(0, 0, box.width, box.height), look.palette)
        return Figure(box.width, box.height, tuple(layers))

    common = {
        "book": book,
        "settings": book.settings,
        "layout": book.layout,
        "theme": theme,
        "colors": theme.palette,
        "words": book.words,
        "for_pdf": for_pdf,
        "fonts": Markup(_RULES_GO_HERE),
        "draw": writer.draw,
        "styled": writer.styled,
        "picture": picture,
        "fit": lambda text, face, *sizes: fitted_size(str(text), faces[face], *sizes),
        "stars": lambda filled, size_pt, *count: ornaments.star_row(
            filled, size_pt, look.palette.accent, *count
        ),
        "qr_code": ornaments.qr_code,
        "emblem": partial(emblem_figure, book, look),
        "book_credit": partial(book_credit, book),
        "margin_credit": partial(parts.margin_credit, book),
        "example": lambda name, *size: ornaments.example(name, look, *size),
        "backing": ornaments.backing,
    }
    with template_errors(book):
        text = environment(book).get_template(template).render(common, **variables)
    # A story's picture is a span, since a browser would end the paragraph at a div.
    text = with_pictures(text, book.stories, lambda art, box: writer.draw(picture(art, box), tag="span"))
    text = emoji_as_text(text) if for_pdf else text
    fonts = fonts_for(text, theme, for_pdf, link_font)
    text = text.replace(_RULES_GO_HERE, fonts.rules + writer.style_rules + rules, 1)
    text = writer.with_drawings(writer.pictures.added_to(text))
    return Html(text, writer.stamps, writer.known_boxes, fonts.faces, fonts.unbundled)


@dataclass(frozen=True)
class PageView:
    """A view is a page as its template sees it, with its boxes worked out."""

    page: Page
    layout: Layout
    inside: Box
    body: Box
    frame: tuple[Figure, Box] | None
    art_box: Box | None
    arrange: Mapping[str, Callable[..., object]]
    draw: Callable[..., Markup]
    dark_papers: Sequence[DarkPaper]
    dark: str
    """A page that is dark all over has this class."""
    dark_slots: Mapping[int, str]
    """This has the class of each dark puzzle, by its number."""


def _arrange(book: Book, layout: Layout, part: int = 0) -> dict[str, Callable[..., object]]:
    """Return the functions that templates call for their boxes. `part` is the page's own."""

    def rules(body: Box) -> HowToPlay:
        return how_to_play([sheet.puzzle for sheet in book.sheets], layout, book.is_graded, part, body)

    return {
        "puzzle": parts.puzzle_parts,
        "answer": parts.answer_parts,
        "cut_lines": partial(parts.cut_lines, layout),
        "banner": partial(parts.banner_parts, layout),
        "margin_note": partial(parts.margin_note, layout),
        "footer": partial(parts.footer_parts, layout),
        "title_page": partial(matter.title_page, book),
        "bookplate": partial(matter.bookplate, book),
        "certificate": partial(matter.certificate, book),
        "contents": partial(matter.contents, book),
        "how_to_play": rules,
    }


def render_pages(
    book: Book,
    pages: Sequence[Page],
    for_pdf: bool,
    has_answers: bool = False,
    link_font: FontLink | None = None,
) -> Html:
    """Render these pages of the book. With `has_answers`, a browser can lay each answer over its puzzle."""
    writer = _Writer(for_pdf, is_light=for_pdf and not book.theme.folder)
    dark_classes: dict[Palette, str] = {}

    def class_of(palette: Palette | None) -> str:
        return dark_classes.setdefault(palette, f"dark-{len(dark_classes)}") if palette else ""

    def view(index: int, page: Page) -> PageView:
        layout, dark, frame, art_box = book.layout_of(page), page_palette(book, page), None, None
        if page.frame:
            box, palette = layout.frame_box(page.is_right, page.frame), dark or book.theme.palette
            frame = (
                ornaments.frame_figure(page.frame, round(box.width, 2), round(box.height, 2), palette),
                box,
            )
        if isinstance(page.content, Picture):
            art_box = book.layout.on(page.paper).art_box(
                page.content, page.is_right, page.frame, bool(page.banner)
            )
        return PageView(
            page=page,
            layout=layout,
            inside=layout.inside(page.is_right, page.frame),
            body=layout.body(page.is_right, page.frame, bool(page.banner)),
            frame=frame,
            art_box=art_box,
            arrange=_arrange(book, layout, page.part),
            draw=partial(writer.draw, page_index=index),
            dark_papers=list(dark_papers(book, page)),
            dark=class_of(dark),
            dark_slots={number: class_of(each) for number, each in slot_palettes(book, page).items()},
        )

    views = [view(index, page) for index, page in enumerate(pages)]
    variables = {
        "views": views,
        "toggles": has_answers and not for_pdf,
        "arrange": _arrange(book, book.layout),  # for a user's own book.html, which may not take the view's
        "dark_palettes": list(dark_classes),
        "has_large_print": any(each.layout.type.is_large for each in views),
    }
    return _rendered(book, "book.html", writer, book.theme, link_font, variables, _paper_rules(views))


def _paper_rules(views: Sequence[PageView]) -> str:
    """Return the CSS for pages on paper of their own. It works with a user's templates too."""
    return "".join(
        f"@page own-{at}{{size:{view.layout.width_pt}pt {view.layout.height_pt}pt}}"
        f"section.page:nth-of-type({at}){{page:own-{at};"
        f"width:{view.layout.width_pt}pt;height:{view.layout.height_pt - 0.02}pt}}"
        for at, view in enumerate(views, 1)
        if view.page.paper != USUAL_PAPER
    )
