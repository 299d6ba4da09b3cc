"""The collages are laid out as pages of a PDF, and the workers turn each into a picture with its cards."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageFilter

from mazebook.book.book import Book
from mazebook.book.html.render import render
from mazebook.book.themes import theme_of
from mazebook.config.printers import MOST_LISTING_BYTES
from mazebook.core.images.raster import encoded
from mazebook.core.workers import Progress, Workers, counted, scratch_folder
from mazebook.maze.draw.export import SCREEN_DPI, png, svg
from mazebook.output.listing.collage import SHEET, SIDE_PT, Card, FinishedBook
from mazebook.output.listing.scenes import SCENES
from mazebook.output.pdf.books import start_artwork, start_cover
from mazebook.output.pdf.document import FinishedPdf
from mazebook.output.pdf.page_images import page_image
from mazebook.output.pdf.palette import in_few_colors

COLLAGES = "collages.pdf"
SIDE_PX = 2000
"""Etsy advises no less than this."""
LESSER = (*((SIDE_PX, colors) for colors in (256, 128, 64)), (1400, 128), (960, 256))
"""A picture that is too large tries these sides and numbers of colours in turn."""
PX_PER_PT = SIDE_PX / SIDE_PT
SHADOW_PX = 16
SHADOW_SHARE = 0.5
COARSE = 4
"""A shadow is blurred at a lower resolution, which is quicker and looks the same."""


def listing_pictures(
    book: Book, pdfs: Mapping[str, FinishedPdf], workers: Workers, progress: Progress
) -> Iterator[tuple[str, bytes]]:
    """Yield each picture's name and its PNG."""
    finished, pdfs = FinishedBook(book, pdfs), dict(pdfs)
    if finished.front.file not in pdfs:
        pdfs[finished.front.file] = start_cover(book, workers).finished()
    collages = {name: collage for name, scene in SCENES.items() if (collage := scene(finished))}
    artworks, overs = zip(*(collage.finished() for collage in collages.values()), strict=True)
    theme = theme_of(book.settings, in_color=True)
    html = render(
        book, "listing.html", True, theme, sheet=SHEET, scheme=artworks[0].scheme, artworks=artworks
    )
    pdfs[COLLAGES] = start_artwork(book, html, len(collages), workers).finished()
    with scratch_folder() as folder:
        for name in {
            COLLAGES,
            *(card.clipping.file for collage in collages.values() for card in collage.cards),
        }:
            (folder / name).write_bytes(pdfs[name].pdf)
        jobs = (
            Job(folder, number, tuple(collage.cards), svg(over, inline=True).plain)
            for number, (collage, over) in enumerate(zip(collages.values(), overs, strict=True), 1)
        )
        images = counted(workers.map(picture, jobs), progress, "Drawing the listing", len(collages))
        yield from zip((f"{name}.png" for name in collages), images, strict=True)


@dataclass(frozen=True)
class Job:
    """A job is one picture, for one worker."""

    folder: Path
    """This folder has the PDFs."""
    number: int
    """The collage is this page of COLLAGES."""
    cards: tuple[Card, ...]
    over: str
    """This SVG is what lies over the cards."""


def picture(job: Job) -> bytes:
    """Return the picture as a PNG."""
    collage = page_image(job.folder / COLLAGES, job.number, PX_PER_PT).resize((SIDE_PX, SIDE_PX))
    image = collage.copy()
    for card in job.cards:
        _lay(image, _paper(card, job.folder), card)
    over = Image.open(BytesIO(png(job.over, SIDE_PX))).convert("RGBA").resize(image.size)
    image.paste(over, mask=over)
    # The words are only on the collage, and all stand on something solid.
    image.paste(collage, mask=over.getchannel("A").point(lambda alpha: 255 if alpha == 255 else 0))
    return _small_enough(image)


def _small_enough(image: Image.Image) -> bytes:
    """Return a PNG that a shop takes: in full colour if that fits, and otherwise in as many colours as do."""
    dpi = SCREEN_DPI, SCREEN_DPI
    data = encoded(image, compress_level=4, dpi=dpi)
    for side_px, colors in LESSER:
        if len(data) < MOST_LISTING_BYTES:
            break
        lesser = image.resize((side_px, side_px), Image.Resampling.LANCZOS)
        data = encoded(in_few_colors(lesser, colors), compress_level=7, dpi=dpi)
    return data


def _paper(card: Card, folder: Path) -> Image.Image:
    file, number, part = card.clipping
    scale = card.clipping.fitted(card.box.grown(-card.padding_pt)).width / part.width
    ink = page_image(folder / file, number, scale * PX_PER_PT, part)
    size = round(card.box.width * PX_PER_PT), round(card.box.height * PX_PER_PT)
    paper = Image.new("RGBA", size if card.padding_pt else ink.size, "white")
    paper.paste(ink, ((paper.width - ink.width) // 2, (paper.height - ink.height) // 2))
    return paper


def _lay(image: Image.Image, paper: Image.Image, card: Card) -> None:
    # The clear border takes the shadow, and gives a turned edge something to blend with.
    border = SHADOW_PX * 4
    sheet = Image.new("RGBA", (paper.width + 2 * border, paper.height + 2 * border))
    sheet.paste(paper, (border, border))
    if card.degrees:
        sheet = sheet.rotate(-card.degrees, Image.Resampling.BICUBIC, expand=True)
    x, y = (round(at * PX_PER_PT - side / 2) for at, side in zip(card.box.center, sheet.size, strict=True))
    shadow = sheet.getchannel("A").reduce(COARSE).filter(ImageFilter.GaussianBlur(SHADOW_PX / COARSE))
    shadow = shadow.point(lambda alpha: round(alpha * SHADOW_SHARE)).resize(
        sheet.size, Image.Resampling.BILINEAR
    )
    image.paste("#0a0c1c", (x + SHADOW_PX // 4, y + SHADOW_PX * 3 // 4), shadow)
    image.paste(sheet, (x, y), sheet)
