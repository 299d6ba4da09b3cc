"""One maze on one page, without a layout engine: any lettering is drawn as outlines."""

from pikepdf import Pdf, Stream

from mazebook.config.values import Paper
from mazebook.draw.figure import Figure, Fill
from mazebook.draw.look import Look
from mazebook.errors import InputError
from mazebook.fonts.outlines import text_path
from mazebook.geometry import Box
from mazebook.pdf.canvas import Canvas

MARGIN_PT = 36.0
TITLE_PT = 20.0


def single_room(paper: Paper, titled: bool) -> Box:
    """Where the maze goes."""
    return Box(
        MARGIN_PT, MARGIN_PT + titled * TITLE_PT * 2, paper.width_pt - MARGIN_PT, paper.height_pt - MARGIN_PT
    )


def single_pdf(
    figure: Figure, paper: Paper, title: str = "", look: Look | None = None, solved: bool = False
) -> bytes:
    """A title that the bundled fonts cannot draw is kept only as the document's name."""
    with Pdf.new() as pdf:
        page, canvas, look = (
            pdf.add_blank_page(page_size=(paper.width_pt, paper.height_pt)),
            Canvas(pdf),
            look or Look(),
        )
        room = single_room(paper, bool(title))
        content = canvas.operators(page, figure, figure.within(room), solved)
        if title:
            pdf.docinfo["/Title"] = title
            if heading := _heading(title, look):
                content += canvas.operators(
                    page,
                    heading,
                    heading.within(Box(room.left, MARGIN_PT, room.right, room.top - TITLE_PT * 0.6)),
                )
        page.Contents = Stream(pdf, content)
        return canvas.saved()


def _heading(title: str, look: Look) -> Figure | None:
    try:
        path = text_path(title, look.face).moved(TITLE_PT, 0, 0)
    except InputError:
        return None
    if not path.ops:
        return None
    box = path.box
    return Figure(box.width, box.height, (Fill(path.moved(1, -box.left, -box.top), look.palette.wall),))
