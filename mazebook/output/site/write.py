"""From a book to the files of its site."""

from collections.abc import Iterator

from mazebook.book.book import Book, PlacedSheet
from mazebook.book.html.templating import environment, template_errors
from mazebook.book.spec import PuzzleSpec
from mazebook.core.words import Words
from mazebook.core.workers import Progress, Workers
from mazebook.output.site.assets import asset_files, font_files, versioned
from mazebook.output.site.cards import card_of
from mazebook.output.site.emblem import preview_png
from mazebook.output.site.pages import (
    PREVIEW,
    Renderer,
    SiteInfo,
    index_page,
    maze_page,
    sitemap,
    standing_pages,
)
from mazebook.output.site.pictures import Pictures, Subject, pictures
from mazebook.output.site.words import site_words

WORTH_WORKERS = 12
"""New mazes to draw, below which starting processes costs more than it saves."""


def site_files(
    book: Book, pdf_bytes: int, workers: Workers, progress: Progress
) -> Iterator[tuple[str, bytes]]:
    """Each file's path within site/ and its content, but for the PDFs. `pdf_bytes` is the book's size."""
    sheets = _distinct(book)
    settings = book.settings
    site = SiteInfo(
        book.title,
        settings.subtitle,
        settings.author,
        settings.language,
        book.site.url or "",
        bool(book.site.answers),
    )
    with template_errors(book):
        templates = environment(book)
        words = site_words(templates, settings)
        templates.globals.update(say=words.say, figure=words.figure)
        drawn = _start_drawing(book, sheets, words, workers)
        assets = asset_files(templates, words)
        yield from ((f"assets/{name}", content) for name, content in (assets | font_files()).items())
        renderer = Renderer(
            templates, site, {name: versioned(f"assets/{name}", assets[name]) for name in assets}, words
        )
        standing = list(standing_pages(renderer))
        yield from standing

        screens = []
        for screen in drawn:
            screens.append(screen)
            progress("Drawing the gallery", len(screens), len(sheets))
        cards = [
            card_of(sheet, chapter, screen, words)
            for (sheet, chapter), screen in zip(sheets, screens, strict=True)
        ]
        yield index_page(renderer, cards, pdf_bytes)
        for index, (card, screen) in enumerate(zip(cards, screens, strict=True)):
            yield maze_page(renderer, cards, index, screen)
            yield from ((f"{card.folder}/{name}", content) for name, content in screen.files.items())
        if site.url:
            yield PREVIEW, preview_png()
            yield sitemap(renderer, ["index.html", *dict(standing), *(card.page for card in cards)])


def _distinct(book: Book) -> list[tuple[PlacedSheet, str]]:
    """Each maze with the chapter that it is in. Pupils who share a maze share its one page."""
    found: dict[str, tuple[PlacedSheet, str]] = {}
    chapter = ""
    for item in book.items:
        chapter = item.chapter or chapter
        if isinstance(item, PuzzleSpec):
            sheet = book.sheets[item.number - 1]
            found.setdefault(sheet.puzzle.id, (sheet, chapter))
    return list(found.values())


def _start_drawing(
    book: Book, sheets: list[tuple[PlacedSheet, str]], words: Words, workers: Workers
) -> Iterator[Pictures]:
    """No picture shows a title, so renumbering the mazes redraws none."""
    subjects = [
        Subject(sheet.puzzle, sheet.look, bool(book.site.answers), words, sheet.credit) for sheet, _ in sheets
    ]
    if sum((pictures, subject) not in book.memo for subject in subjects) < WORTH_WORKERS:
        workers = Workers(1)
    return book.memo.map(pictures, [(subject, subject) for subject in subjects], workers)
