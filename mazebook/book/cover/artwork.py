"""An artwork is a drawing with words on it, such as a cover, as plain data."""

from dataclasses import dataclass, replace

from mazebook.book.themes import Scheme
from mazebook.core.geometry import Box
from mazebook.maze.draw.figure import Figure


@dataclass(frozen=True)
class Text:
    kind: str
    """These are its classes in lettering.css."""
    text: str
    box: Box
    size_pt: float
    degrees: float = 0
    """It is turned clockwise about the middle of its box."""


@dataclass(frozen=True)
class Artwork:
    drawing: Figure
    """This holds everything but the words."""
    texts: tuple[Text, ...]
    scheme: Scheme

    @property
    def box(self) -> Box:
        return Box(0, 0, self.drawing.width_pt, self.drawing.height_pt)

    def cut_to(self, panel: Box) -> "Artwork":
        """Return one panel of it. The drawing may run on beyond that, where the edge of a page hides it."""
        texts = (
            replace(each, box=each.box.moved(-panel.left, -panel.top))
            for each in self.texts
            if panel.left < each.box.center[0] < panel.right
        )
        drawing, box = self.drawing.reframed(panel), Box(0, 0, panel.width, panel.height)
        drawing = replace(
            drawing, backdrop=drawing.backdrop and drawing.backdrop._replace(box=box), window=None
        )
        return Artwork(drawing, tuple(texts), self.scheme)
