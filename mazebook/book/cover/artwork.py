"""A drawing with words on it, such as a cover, as plain data."""

from dataclasses import dataclass, replace

from mazebook.book.themes import Scheme
from mazebook.core.geometry import Box
from mazebook.maze.draw.figure import Figure


@dataclass(frozen=True)
class Text:
    kind: str
    """Its classes in lettering.css."""
    text: str
    box: Box
    size_pt: float


@dataclass(frozen=True)
class Artwork:
    drawing: Figure
    """All but the words."""
    texts: tuple[Text, ...]
    scheme: Scheme

    @property
    def box(self) -> Box:
        return Box(0, 0, self.drawing.width_pt, self.drawing.height_pt)

    def cut_to(self, panel: Box) -> "Artwork":
        """Its drawing may run on beyond the panel, where the edge of a page hides it."""
        texts = (
            replace(each, box=each.box.moved(-panel.left, -panel.top))
            for each in self.texts
            if panel.left < each.box.center[0] < panel.right
        )
        return Artwork(self.drawing.reframed(panel), tuple(texts), self.scheme)
