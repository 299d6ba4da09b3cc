"""Measure a PDF as a printer would, knowing nothing of how it was made."""

from io import BytesIO

import numpy as np
import pikepdf
import pypdfium2
from PIL import Image

INCH = 72


def png(width, height, color="#3070c0", mode="RGB"):
    Image.new(mode, (width, height), color).save(saved := BytesIO(), "png")
    return saved.getvalue()


def page_sizes(file):
    with pikepdf.open(file) as pdf:
        return [tuple(float(side) / INCH for side in list(page.mediabox)[2:]) for page in pdf.pages]


def ink_margins(file):
    """For each page, the inches of white at its left, top, right and bottom; None if it is blank."""
    found = []
    with pypdfium2.PdfDocument(file) as pdf:
        for page in pdf:
            ink = page.render(scale=1, grayscale=True).to_numpy().squeeze() < 250
            rows, columns = ink.any(axis=1), ink.any(axis=0)
            sides = (columns, rows, columns[::-1], rows[::-1])
            found.append(tuple(side.argmax() / INCH for side in sides) if ink.any() else None)
    return found


def letters(file, number=1):
    """Each letter with its left, top, right and bottom, in inches from the top left corner."""
    with pypdfium2.PdfDocument(file) as pdf:
        page = pdf[number - 1]
        text, height, found = page.get_textpage(), page.get_height(), []
        for index in range(text.count_chars()):
            if (letter := text.get_text_range(index, 1)).strip():
                left, bottom, right, top = text.get_charbox(index)
                found.append((letter, *np.array([left, height - top, right, height - bottom]) / INCH))
        return found


def pens(file):
    """The width of every stroke and the size of all type, in points on paper, and every colour."""
    widths, sizes, colors = set(), set(), set()
    with pikepdf.open(file) as pdf:
        for page in pdf.pages:
            scale, width, saved = 1.0, 1.0, []
            for operands, operator in pikepdf.parse_content_stream(page, "q Q cm w S s B Tf g G rg RG"):
                match str(operator):
                    case "q":
                        saved.append((scale, width))
                    case "Q":
                        scale, width = saved.pop()
                    case "cm":
                        a, b, c, d = map(float, operands[:4])
                        scale *= abs(a * d - b * c) ** 0.5
                    case "w":
                        width = float(operands[0])
                    case "S" | "s" | "B":
                        widths.add(width * scale)
                    case "Tf":
                        sizes.add(float(operands[1]) * scale)
                    case _:
                        colors.add(tuple(map(float, operands)))
    return widths, sizes, colors


def forbidden(file):
    """What the file has that printers refuse."""
    with pikepdf.open(file) as pdf:
        found = {key for key in ("/Outlines", "/OCProperties", "/AcroForm") if key in pdf.Root}
        pending = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary | pikepdf.Stream)]
        for each in pending:
            pending += [
                value
                for _, value in each.items()
                if isinstance(value, pikepdf.Dictionary) and not value.is_indirect
            ]
            found |= {key for key in ("/Annots", "/SMask", "/Group") if key in each}
            found |= {key for key in ("/ca", "/CA") if each.get(key, 1) != 1}
            if each.get("/Type") == "/FontDescriptor" and not {"/FontFile2", "/FontFile3"} & set(each.keys()):
                found.add("a font that is not embedded")
        return found
