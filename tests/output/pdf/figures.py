import pikepdf

from mazebook.core.geometry import Box
from mazebook.output.pdf.canvas import Canvas


def figure_pdf(figure):
    """With its answer, on a page of its own size."""
    box = Box(0, 0, figure.width_pt, figure.height_pt)
    with pikepdf.new() as pdf:
        page, canvas = pdf.add_blank_page(page_size=box[2:]), Canvas(pdf)
        page.Contents = pdf.make_stream(canvas.operators(page, figure, box, solved=True))
        return canvas.saved()
