"""A PDF's colours are put into the right inks here, and the file is saved."""

import re
from io import BytesIO

from pikepdf import Name, Pdf, Stream

from mazebook.maze.draw.colors import luminance

_RGB = re.compile(rb"(?<![\w./<(])([\d.]+) ([\d.]+) ([\d.]+) (rg|RG)\b")


def inked(content: bytes, gray: bool) -> bytes:
    """Turn neutral colours into DeviceGray, so that black takes black ink alone. With `gray`, turn all."""

    def convert(found: re.Match[bytes]) -> bytes:
        red, green, blue = (float(found[index]) for index in (1, 2, 3))
        if gray or red == green == blue:
            return f"{luminance(red, green, blue):.3f} ".encode() + found[4][1:]
        return found[0]

    return _RGB.sub(convert, content)


def ink_all(pdf: Pdf, gray: bool) -> None:
    """Ink every page and form. Each page's content is left as one stream that restores its state."""
    for page in pdf.pages:
        page.contents_coalesce()
        page.Contents = Stream(pdf, b"q\n" + inked(page.Contents.read_bytes(), gray) + b"\nQ\n")
    for each in pdf.objects:
        if isinstance(each, Stream) and each.get("/Subtype") == Name.Form:
            each.write(inked(each.read_bytes(), gray))


def saved(pdf: Pdf) -> bytes:
    """Return the PDF's bytes, which are the same for the same content."""
    pdf.save(out := BytesIO(), deterministic_id=True, min_version="1.4")
    return out.getvalue()
