"""What WeasyPrint and a browser have in common as ways to lay out pages."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LaidOut:
    pdf: bytes
    boxes: list[dict[str, tuple[float, ...]]]
    """For each page, the box of each figure by its id, in points."""
    fonts: list[str]
    """Their families. Those of the book's own begin with Mazebook."""
    warnings: list[str]
    missing: str
    """The characters that no font has. The PDF shows them as boxes, and must not be used."""


def cannot_lay_out(reason: str) -> str:
    return f"the pages cannot be laid out: {reason[:200]}; templates and images may load nothing else"
