"""From a book's PDFs to its shop's pictures."""

from collections.abc import Iterator, Mapping

from mazebook.book.pages.html import render
from mazebook.book.pages.model import Book
from mazebook.book.pages.styling import theme_of
from mazebook.core.workers import Progress, Workers
from mazebook.maze.draw.svg import svg
from mazebook.output.listing.board import SHEET
from mazebook.output.listing.material import Material
from mazebook.output.listing.pixels import BOARDS, Job, picture
from mazebook.output.listing.scenes import SCENES
from mazebook.output.pdf.books import start_artwork, start_cover
from mazebook.output.pdf.document import Printed
from mazebook.output.pdf.laid_out import scratch_folder


def listing_pictures(
    book: Book, pdfs: Mapping[str, Printed], workers: Workers, progress: Progress
) -> Iterator[tuple[str, bytes]]:
    """Each one's name, and its PNG."""
    material, pdfs = Material(book, pdfs), dict(pdfs)
    if material.front.file not in pdfs:
        pdfs[material.front.file] = start_cover(book, workers).finished()
    boards = {name: board for name, scene in SCENES.items() if (board := scene(material))}
    artworks, overs = zip(*(board.finished() for board in boards.values()), strict=True)
    theme = theme_of(book.settings, in_color=True)
    html = render(
        book, "listing.html", True, theme, sheet=SHEET, scheme=artworks[0].scheme, artworks=artworks
    )
    pdfs[BOARDS] = start_artwork(book, html, len(boards), workers).finished()
    with scratch_folder() as folder:
        for name in {BOARDS, *(card.cutting.file for board in boards.values() for card in board.cards)}:
            (folder / name).write_bytes(pdfs[name].pdf)
        jobs = (
            Job(folder, number, tuple(board.cards), svg(over, inline=True).plain)
            for number, (board, over) in enumerate(zip(boards.values(), overs, strict=True), 1)
        )
        for done, (name, png) in enumerate(zip(boards, workers.map(picture, jobs), strict=True), 1):
            progress("Drawing the listing", done, len(boards))
            yield f"{name}.png", png
