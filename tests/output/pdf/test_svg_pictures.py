"""A user's SVG in a PDF, as PDFium draws it, against resvg's drawing of the same file."""

from base64 import b64encode
from io import BytesIO

import numpy as np
import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageFilter
from resvg_py import svg_to_bytes

from mazebook.core.geometry import Box, Path
from mazebook.core.images import load_picture
from mazebook.maze.draw.export import png as png_of
from mazebook.maze.draw.export import svg as svg_of
from mazebook.maze.draw.figure import Figure, Fill, Inset
from tests.book.paper import forbidden, png
from tests.books import built, is_colored
from tests.output.pdf.figures import figure_pdf

DISC = '<circle cx="50" cy="40" r="30" fill="#d03020"/>'
CUT_OUT = (
    '<mask id="m"><rect width="100" height="80" fill="#fff"/><circle cx="50" cy="40" r="12"/></mask>'
    f'<g mask="url(#m)">{DISC}</g>'
)
PLAIN = {
    "shapes": DISC + '<rect x="5.3" y="5.3" width="20" height="9" rx="2" fill="#fff" stroke="#123"/>',
    "arcs": '<path d="M50 75a35 35 0 1 0 0-70a35 35 0 0 0 0 70"/>',
    "a seam": '<path d="M5 5H50.05V70H5z"/><path d="M50.05 5H95V70H50.05z" fill="#333"/>',
    "strokes": '<path d="M10 70Q50 -40 90 70L50 30Z" fill="none" stroke="#070" stroke-width="3"/>',
    "fine lines": "".join(f'<path d="M{x} 5l9 70" stroke="#000" stroke-width=".2"/>' for x in range(5, 90)),
    "classes": '<style>.a{fill:#27c}</style><ellipse class="a" rx="40" ry="9" transform="rotate(20)"/>',
    "use and clip": f'<clipPath id="c"><path d="M0 0H60V45z"/></clipPath><defs><g id="d">{DISC}</g></defs>'
    '<use href="#d" clip-path="url(#c)"/>',
}
RICH = {
    "mask": CUT_OUT,
    "blur": f'<filter id="f"><feGaussianBlur stdDeviation="3"/></filter><g filter="url(#f)">{DISC}</g>',
    "shadow": f'<filter id="f"><feDropShadow dx="3" dy="3"/></filter><g filter="url(#f)">{DISC}</g>',
    "paint-order": f'<g stroke="#024" stroke-width="9" paint-order="stroke">{DISC}</g>',
    "opacity": DISC + '<rect width="60" height="50" fill="#06f" opacity=".5"/>',
    "blend": DISC + '<rect width="60" height="50" fill="#0cf" style="mix-blend-mode:multiply"/>',
    "gradient": '<linearGradient id="g"><stop stop-color="#f00"/><stop offset="1" stop-color="#00f"/>'
    '</linearGradient><rect width="90" height="70" fill="url(#g)"/>',
    "fading gradient": '<radialGradient id="g"><stop/><stop offset="1" stop-opacity="0"/></radialGradient>'
    '<rect width="90" height="70" fill="url(#g)"/>',
    "pattern": '<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse" '
    'patternTransform="rotate(30)"><path d="M0 0H9V20H0z" fill="#084"/></pattern>'
    '<circle cx="50" cy="40" r="35" fill="url(#p)"/>',
    "image": f'<image width="60" height="60" href="data:image/png;base64,'
    f'{b64encode(png(9, 9, "#20a04080", "RGBA")).decode()}"/>',
    "a thin outline": f'<g stroke="#024" stroke-width=".6" paint-order="stroke">{DISC}</g>',
    "a small cut": CUT_OUT.replace('r="12"', 'r="1"'),
}


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 80">{body}</svg>'


def printed(folder, body, gray=False, under=()):
    """An inch wide, filling its page."""
    (folder / "art.svg").write_text(svg(body))
    box = Box(0, 0, 72, 57.6)
    figure = Figure(*box[2:], (*under, Inset(load_picture(folder / "art.svg", "art.svg"), box, gray)))
    (folder / "art.pdf").write_bytes(figure_pdf(figure))
    with pypdfium2.PdfDocument(folder / "art.pdf") as pdf:
        return pdf[0].render(scale=600 / 72).to_pil().convert("RGB").crop((0, 0, 600, 480))


def image_widths(file):
    with pikepdf.open(file) as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        return [int(each.Width) for each in streams if "/Width" in each and "/ImageMask" not in each]


@pytest.mark.parametrize(
    ("name", "gray"),
    [(name, False) for name in PLAIN | RICH] + [(name, True) for name in ("shapes", "gradient")],
)
def test_the_pdf_shows_what_resvg_draws(tmp_path, name, gray):
    body = (PLAIN | RICH)[name]
    there = printed(tmp_path, body, gray)
    meant = Image.open(BytesIO(svg_to_bytes(svg(body), width=600, background="#fff"))).convert("RGB")
    meant = meant.convert("L").convert("RGB") if gray else meant
    soft = [np.asarray(each.filter(ImageFilter.GaussianBlur(3))).astype(int) for each in (there, meant)]
    assert np.abs(soft[0] - soft[1]).max() < 40
    assert np.abs(soft[0] - soft[1]).mean() < (12 if name == "fine lines" else 2)
    assert not forbidden(tmp_path / "art.pdf")
    widths = image_widths(tmp_path / "art.pdf")
    assert not widths if name in PLAIN else all(width >= 600 for width in widths)
    assert widths or name not in ("mask", "a small cut", "a thin outline")


def test_what_lies_under_a_cut_out_shows_through_it(tmp_path):
    ground = Fill(Path.polyline([(0, 0), (72, 0), (72, 58), (0, 58)], closed=True), "#00ff00")
    there = printed(tmp_path, CUT_OUT, under=[ground])
    assert [there.getpixel((x, 240)) for x in (20, 170, 300)] == [(0, 255, 0), (208, 48, 32), (0, 255, 0)]


def test_text_is_printed_though_its_font_is_not_installed(tmp_path):
    body = '<text x="9" y="60" font-size="50" font-family="No Such Font" opacity=".9">Hi</text>'
    assert (np.asarray(printed(tmp_path, body)) < 100).mean() > 0.02
    figure = Figure(100, 80, (Inset(load_picture(tmp_path / "art.svg", "art.svg"), Box(0, 0, 100, 80)),))
    assert (np.asarray(Image.open(BytesIO(png_of(svg_of(figure).plain))).convert("L")) < 100).mean() > 0.02


@pytest.mark.parametrize("ink", ["color", "black"])
def test_a_cut_out_prints_wherever_a_picture_can_stand(tmp_path, ink):
    config = (
        f"title: T\npaper: 3x3in\nink: {ink}\nfront_matter: [{{file: art.svg}}, story.md]\n"
        "cover: {image: art.svg, title: false}\nanswers: none\n"
        "pages: [{size: 4, frame: art.svg}, {size: 4, markers: {start: art.svg}}]"
    )
    files = {"art.svg": svg(CUT_OUT.replace('r="30"', 'r="48"')), "story.md": "Look: ![a ring](art.svg)"}
    book = built(tmp_path, config, "pdf", files)
    framed, marked = (maze["puzzle"]["page"] for maze in book.mazes[:2])
    story = next(number for number, text in enumerate(book.pages(), 1) if "Look" in text)
    red = (208, 48, 32) if ink == "color" else (94, 94, 94)
    for number in (1, story, framed, marked):
        pixels = book.pixels(number)
        assert (np.abs(pixels - red).max(axis=-1) < 3).sum() > 100
        assert (pixels.max(axis=-1) < 20).mean() < 0.1
        assert is_colored(pixels).any() == (ink == "color")
    assert (book.pixels(1, "cover.pdf", scale=1) == (208, 48, 32)).all(axis=-1).mean() > 0.1
    assert len(image_widths(book.folder / "book.pdf")) == 1
    assert not forbidden(book.folder / "book.pdf") | forbidden(book.folder / "cover.pdf")
