"""The site's HTML. Every template gets what `Press` shares, and what its function here adds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from jinja2 import Environment
from markupsafe import Markup

from mazebook.puzzles.levels import DIFFICULTIES
from mazebook.site import figures
from mazebook.site.assets import ENGINE, script
from mazebook.site.cards import Card, filters
from mazebook.site.embedding import script_json
from mazebook.site.emblem import SPECTRUM, emblem
from mazebook.site.lessons import SOLVERS, lessons
from mazebook.site.pictures import Pictures

PREVIEW = "assets/preview.png"


@dataclass(frozen=True)
class Site:
    title: str
    subtitle: str
    author: str
    language: str
    """Of the author's text. The site's own is English."""
    url: str
    answers: bool

    def address(self, path: str) -> str:
        return f"{self.url}/{path.removesuffix('index.html')}"


@dataclass(frozen=True)
class Page:
    path: str
    title: str
    description: str
    script: str = ""
    preview: str = PREVIEW

    @property
    def root(self) -> str:
        """Every link is relative, so the site works from any sub-path and from disk."""
        return "../" * self.path.count("/")


@dataclass(frozen=True)
class Press:
    environment: Environment
    site: Site
    assets: Mapping[str, str]

    def render(
        self, template: str, page: Page, data: Markup | None = None, **more: object
    ) -> tuple[str, bytes]:
        shared = {"site": self.site, "page": page, "assets": self.assets, "data": data}
        shared |= {"address": self.site.address(page.path), "preview": self.site.address(page.preview)}
        text = self.environment.get_template(f"site/{template}").render(shared | more)
        return page.path, (text.strip() + "\n").encode()


def index_page(press: Press, cards: Sequence[Card], pdf_bytes: int) -> tuple[str, bytes]:
    site = press.site
    page = Page("index.html", site.title, site.subtitle or "Mazes to play and print.", "browse.js")
    return press.render(
        "index.html",
        page,
        cards=cards,
        chapters=[(name, list(members)) for name, members in groupby(cards, lambda card: card.chapter)],
        filters=filters(cards),
        emblem=emblem(),
        pdf_bytes=pdf_bytes,
    )


def maze_page(press: Press, cards: Sequence[Card], index: int, screen: Pictures) -> tuple[str, bytes]:
    card = cards[index]
    description = card.text or f"A maze to play or print: {card.summary}."
    layer = '<svg id="{}-layer" viewBox="{}" {}>{}</svg>'
    return press.render(
        "maze.html",
        Page(card.page, card.title, description, "maze.js", f"{card.folder}/maze.png"),
        Markup(screen.board),
        card=card,
        position=index + 1,
        total=len(cards),
        previous=cards[index - 1] if index else None,
        next=cards[index + 1] if index + 1 < len(cards) else None,
        aspect=screen.aspect,
        picture=Markup(
            layer.format("maze", screen.view_box, 'role="img" aria-label="The maze"', screen.picture)
        ),
        solution=Markup(
            screen.answer and layer.format("solution", screen.view_box, 'aria-hidden="true"', screen.answer)
        ),
    )


def standing_pages(press: Press) -> Iterator[tuple[str, bytes]]:
    """Those that are the same whatever mazes the book has."""
    engine = script(press.environment, ENGINE)
    yield press.render(
        "make.html",
        Page("make/index.html", "Make your own", "Make a maze of any size, or a set for a class.", "make.js"),
        script_json({"engine": engine, "levels": figures.levels()}),
        lessons=lessons(),
        difficulties=DIFFICULTIES,
    )
    yield press.render(
        "how.html",
        Page("how/index.html", "How it works", "Watch mazes being carved and solved.", "how.js"),
        script_json(figures.studio()),
        lessons=lessons(),
        solvers=SOLVERS,
        spectrum=SPECTRUM,
    )
    yield press.render(
        "statistics.html",
        Page("statistics/index.html", "Statistics", "How long is a maze’s solution?", "statistics.js"),
        script_json({"engine": engine, "exact": figures.exact_distributions()}),
        lessons=lessons(),
        exact_side=figures.EXACT_SIDE,
    )
    yield press.render(
        "instructions.html",
        Page("instructions/index.html", "Instructions", "The controls and modes of play."),
    )


def sitemap(press: Press, paths: Sequence[str]) -> tuple[str, bytes]:
    return press.render(
        "sitemap.xml", Page("sitemap.xml", "", ""), addresses=list(map(press.site.address, paths))
    )
