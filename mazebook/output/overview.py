"""An author who sells a book gets an overview of it: a contact sheet, and a chart of its mazes' effort."""

from collections.abc import Iterator

import numpy as np

from mazebook.book.book import Book
from mazebook.book.pages.ornaments import star_row
from mazebook.core.fonts.catalog import WIDEST, advances
from mazebook.core.geometry import Box, Path
from mazebook.core.workers import Workers
from mazebook.maze.draw.export import svg
from mazebook.maze.draw.figure import Figure, Fill, Layer, Stroke
from mazebook.output.folder import Files
from mazebook.output.pdf.page_images import contact_sheet, thumbnails
from mazebook.stats.charts import round_step
from mazebook.stats.plot import COLORS, INK, LEFT, MIDDLE, MUTED, RIGHT, RULE, label, line

TITLE = "Effort by maze number"
AREA = Box(44, 44, 690, 300)
WIDTH_PT = 750
LEGEND_COLUMNS = 3
LEGEND_ROW_PT = 14


def start_overview(book: Book, interior: bytes, workers: Workers) -> Files:
    """Return the chart and the contact sheet. The workers begin on its pages now."""
    gray = book.theme.palette.gray
    pages = thumbnails(interior, len(book.pages), gray, workers)

    def files() -> Files:
        yield "effort.svg", svg(effort_chart(book), TITLE).plain
        yield "contact-sheet.png", contact_sheet([*pages], gray)

    return files()


def effort_chart(book: Book) -> Figure:
    """Draw a bar for each maze in its chapter's colour, to show whether the book gets harder."""
    efforts = np.array([sheet.puzzle.grade.effort for sheet in book.sheets])
    most, pitch = float(efforts.max()) * 1.05, AREA.width / len(efforts)
    xs, tops = AREA.left + (np.arange(len(efforts)) + 0.5) * pitch, AREA.bottom - efforts / most * AREA.height
    bars = np.stack([xs, np.full(len(xs), AREA.bottom), xs, tops], axis=1)
    star_efforts = book.sheets[0].scale.efforts
    layers: list[Layer] = [
        label(TITLE, (AREA.left, 18), 16, INK, LEFT, bold=True),
        *_scales(most, star_efforts),
    ]
    step = max(1, round(round_step(len(efforts) / 14)))
    for number in sorted({1, *range(step, len(efforts) + 1, step)}):
        layers.append(label(str(number), (xs[number - 1], AREA.bottom + 11), 9, MUTED, MIDDLE, bold=True))
    chapters, y = _chapters(book), AREA.bottom + 16
    stops = [first for first, _ in chapters[1:]] + [len(efforts)]
    for index, ((first, name), stop) in enumerate(zip(chapters, stops, strict=True)):
        color = COLORS[index % len(COLORS)]
        layers.append(Stroke(Path.segments(bars[first:stop].reshape(-1, 2, 2)), color, pitch * 0.76, "butt"))
        if name:
            row, column = divmod(index, LEGEND_COLUMNS)
            x, y = AREA.left + column * AREA.width / LEGEND_COLUMNS, AREA.bottom + 34 + row * LEGEND_ROW_PT
            layers.append(label(f"{first + 1}–{stop}  {_drawable(name)}", (x, y), 10, color, LEFT, bold=True))
    return Figure(WIDTH_PT, y + 12, tuple(layers))


def _scales(most: float, star_efforts: tuple[int, ...]) -> Iterator[Layer]:
    """Mark the effort on the left, and on the right where each number of stars begins."""
    for effort in range(0, int(most) + 1, max(1, round(round_step(most / 8)))):
        y = AREA.bottom - effort / most * AREA.height
        yield line((AREA.left, y), (AREA.right, y), RULE, 0.7)
        yield label(f"{effort:,}", (AREA.left - 6, y), 9, MUTED, RIGHT, bold=True)
    last_y = AREA.bottom
    for count, effort in enumerate(star_efforts, 2):
        y = AREA.bottom - effort / most * AREA.height
        if effort <= most and last_y - y > 7:
            last_y = y
            yield line((AREA.right, y), (AREA.right + 6, y), MUTED, 0.7)
            stars = star_row(count, 8, MUTED, count).layers[0]
            assert isinstance(stars, Fill)
            yield Fill(stars.path.moved(1, AREA.right + 9, y - 4), MUTED)


def _chapters(book: Book) -> list[tuple[int, str]]:
    """Return the index of each chapter's first maze, and its title. A chapter may open with a story."""
    found, passed = {0: ""}, 0
    for page in book.pages:
        if page.banner and not page.banner.is_repeat and passed < len(book.sheets):
            found[passed] = page.banner.title
        if page.kind == "puzzles":
            passed += len(page.slots)
    return list(found.items())


def _drawable(name: str) -> str:
    """Shorten a name, and keep only the bundled letters, since the chart is drawn in outlines."""
    kept = "".join(each for each in name if each in advances(WIDEST.bold))
    return kept if len(kept) <= 30 else kept[:29] + "…"
