"""The pictures of one HTML document, each stored once however often it is shown."""

from mazebook.core.images import Picture
from mazebook.core.images.embedding import data_uri
from mazebook.maze.draw.figure import Inset


class SharedPictures:
    def __init__(self) -> None:
        self._longest_px: dict[tuple[Picture, bool], int] = {}

    def link(self, inset: Inset) -> str:
        """The address of a symbol that fills whatever box it is used in."""
        key = inset.picture, inset.gray
        self._longest_px[key] = max(self._longest_px.get(key, 0), inset.needed_px)
        return f"#{_name(*key)}"

    def added_to(self, html: str) -> str:
        """With the symbols at the end of the body, each fine enough for its largest place."""
        if not self._longest_px:
            return html
        symbols = "".join(_symbol(*key, longest_px) for key, longest_px in self._longest_px.items())
        store = f'<svg aria-hidden="true" style="position:absolute;top:0;width:0;height:0">{symbols}</svg>'
        before, end, after = html.rpartition("</body>")
        return before + store + end + after if end else html + store


def _name(picture: Picture, gray: bool) -> str:
    return f"picture-{picture.digest}" + "-gray" * gray


def _symbol(picture: Picture, gray: bool, longest_px: int) -> str:
    stretched = 'preserveAspectRatio="none"'
    style = ' style="filter:grayscale(1)"' * (gray and picture.vector)
    return (
        f'<symbol id="{_name(picture, gray)}" viewBox="0 0 {picture.width} {picture.height}" {stretched}>'
        f'<image width="{picture.width}" height="{picture.height}" {stretched}{style} '
        f'href="{data_uri(picture, gray, longest_px)}"/></symbol>'
    )
