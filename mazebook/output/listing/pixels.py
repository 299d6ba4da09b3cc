"""One picture as pixels: a job for one worker."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageFilter

from mazebook.maze.draw.png import SCREEN_DPI, png
from mazebook.output.listing.board import SIDE_PT, Card
from mazebook.output.pdf.page_images import page_image

BOARDS = "boards.pdf"
SIDE_PX = 2000
"""The least that Etsy advises."""
PX_PER_PT = SIDE_PX / SIDE_PT
SHADOW_PX = 16
SHADOW_SHARE = 0.5
COARSE = 4
"""A shadow is blurred at a lower resolution, which is quicker and looks the same."""


@dataclass(frozen=True)
class Job:
    folder: Path
    """It has the PDFs."""
    number: int
    """Of its page in BOARDS."""
    cards: tuple[Card, ...]
    over: str
    """As SVG, what lies over the cards."""


def picture(job: Job) -> bytes:
    """As PNG."""
    board = page_image(job.folder / BOARDS, job.number, PX_PER_PT).resize((SIDE_PX, SIDE_PX))
    image = board.copy()
    for card in job.cards:
        _lay(image, _paper(card, job.folder), card)
    over = Image.open(BytesIO(png(job.over, SIDE_PX))).convert("RGBA").resize(image.size)
    image.paste(over, mask=over)
    # The words are only on the board, and all stand on something solid.
    image.paste(board, mask=over.getchannel("A").point(lambda alpha: 255 * (alpha == 255)))
    image.save(file := BytesIO(), "png", compress_level=4, dpi=(SCREEN_DPI, SCREEN_DPI))
    return file.getvalue()


def _paper(card: Card, folder: Path) -> Image.Image:
    file, number, part = card.cutting
    scale = card.cutting.fitted(card.box.grown(-card.padding_pt)).width / part.width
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
