"""The proof judges a PDF by rules that come from the printer's figures, and not from the layout."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from mazebook.config.book_readers import Cover
from mazebook.config.printers import BLEED_IN, LEAST_DPI, Printer
from mazebook.config.settings import Settings
from mazebook.core.geometry import PT_PER_IN, Box
from mazebook.core.values import Paper

Severity = Literal["error", "warning"]


class Fault(NamedTuple):
    """A fault is a broken rule, as found by code that does not know which page it is looking at."""

    rule: str
    message: str
    """The message ends with the cure."""
    severity: Severity = "error"

    def on(self, file: str, page: int | None = None) -> "Finding":
        return Finding(self.rule, self.severity, file, page, self.message)


@dataclass(frozen=True)
class Finding:
    """A finding is a fault with its place."""

    rule: str
    severity: Severity
    file: str
    page: int | None
    """Pages count from 1, and None stands for the whole file."""
    message: str

    def __str__(self) -> str:
        if self.rule == "build":  # its message has its own place, in the config
            return f"{self.severity}: {self.message}"
        place = f"{self.file}, page {self.page}" if self.page else self.file
        return f"{self.severity}: {place}: {self.rule}: {self.message}"


AS_BUILT = "build again, and upload the file without saving it in another program"
HOME_MARGIN_IN = 1 / 6
"""Most desktop printers cannot reach this edge of the paper."""
HOME_DPI = 150
SLACK_PT = 0.1
"""A page's size may be out by this much, which is less than one more page adds to a spine."""


@dataclass(frozen=True)
class Rules:
    printer: Printer | None
    paper: Paper
    bleed: bool
    in_color: bool
    stock: str
    page_count: int
    """This counts the interior as it is on disk, and sets the gutter and the spine."""
    spine_pt: float | None = None
    """This is the author's own figure, which replaces the printer's rule."""
    barcode_isbn: str = ""
    """The cover's own barcode must show this number."""
    opens_with_cover: bool = False
    has_templates: bool = False
    """The author has templates of their own. Without any, no cure may send them there."""

    @property
    def severity(self) -> Severity:
        """Return the severity of a fault that a printer refuses, and that at home only looks poor."""
        return "error" if self.printer else "warning"

    @property
    def source(self) -> str:
        """Say where the author can change how the pages look."""
        return "the templates" if self.has_templates else "the config"

    def or_in_templates(self, cure: str) -> str:
        """Return the end of a message with a further cure, for an author who has templates."""
        return f", or {cure} in the templates" if self.has_templates else ""

    @property
    def least_dpi(self) -> int:
        return LEAST_DPI if self.printer else HOME_DPI

    @property
    def bleed_pt(self) -> float:
        return BLEED_IN * PT_PER_IN if self.bleed else 0

    @property
    def page_pt(self) -> tuple[float, float]:
        bleed_pt = self.bleed_pt
        sides = 2 if self.printer and self.printer.bleeds_at_spine else 1
        return self.paper.width_pt + sides * bleed_pt, self.paper.height_pt + 2 * bleed_pt

    def trim(self, is_right: bool) -> Box:
        (width, height), bleed_pt = self.page_pt, self.bleed_pt
        left = width - bleed_pt - self.paper.width_pt if is_right else bleed_pt
        return Box(left, bleed_pt, left + self.paper.width_pt, height - bleed_pt)

    @property
    def margins_in(self) -> tuple[float, float]:
        """Return the least margin at the binding, and that on the other three sides."""
        if not self.printer:
            return HOME_MARGIN_IN, HOME_MARGIN_IN
        outer = self.printer.margin_with_bleed_in if self.bleed else self.printer.margin_in
        return self.printer.gutter_in(self.page_count), outer


def rules_of(settings: Settings, page_count: int) -> Rules:
    cover = settings.cover or Cover()
    return Rules(
        settings.printer,
        settings.paper,
        settings.bleed,
        settings.in_color,
        settings.printing_stock,
        page_count,
        cover.spine_pt,
        settings.isbn if cover.barcode else "",
        settings.opens_with_cover,
        bool(settings.templates) or isinstance(settings.theme, Path),
    )


def is_of_size(found_pt: tuple[float, float], wanted_pt: tuple[float, float]) -> bool:
    return all(abs(found - wanted) <= SLACK_PT for found, wanted in zip(found_pt, wanted_pt, strict=True))


def inches(*lengths_pt: float) -> str:
    return " x ".join(f"{round(each / PT_PER_IN, 3):g}" for each in lengths_pt) + " in"
