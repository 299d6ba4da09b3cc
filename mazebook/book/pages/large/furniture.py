"""The banner over a chapter's first page, and the footer."""

from typing import NamedTuple

from mazebook.book.pages.large.slots import ANY_PAGE, see_answer_pt
from mazebook.book.pages.large.type import LargeType
from mazebook.config.settings import Settings
from mazebook.core.placeholders import filled

FOLIO_EM = 2.2
"""The width of the page number, as in large.css."""
FEWEST_LETTERS = 8
UNDER_BANNER = 1.3
"""In gaps."""


class BannerText(NamedTuple):
    title_pt: float
    height_pt: float
    """Of the label and the title."""


def banner_text(title: str, label: str, type: LargeType, width_pt: float) -> BannerText:
    heading = type.heading(title, 2.5, width_pt - type.gap_pt * 3)
    label_pt = type.height_pt(label, width_pt - type.gap_pt * 3, bold=True)
    return BannerText(heading.size_pt, heading.height_pt + label_pt)


def banner_pt(settings: Settings, type: LargeType, width_pt: float) -> float:
    """The height that the book's tallest takes, with the space under it."""
    words, chapter = settings.words, filled(settings.words["chapter"], number=88)
    banners = [
        *((entry.chapter, chapter) for entry in settings.entries if entry.chapter),
        (words["answers"], settings.title * (settings.answers == "separate" or settings.is_worksheets)),
        *((words[key], "") for key in ("contents", "how_to_play") if not settings.is_worksheets),
    ]
    if any(map(settings.in_piles, settings.entries)):  # a marking page is headed by its day
        days = (day for entry in settings.entries for day in (entry.chapter, *entry.title, words["maze"]))
        banners += [(day, words["answers"]) for day in days if day]
    tallest_pt = max(banner_text(title, label, type, width_pt).height_pt for title, label in banners)
    return max(tallest_pt + type.gap_pt * (1.2 + UNDER_BANNER), type.gap_pt * 6.6)


def footer_pt(settings: Settings, type: LargeType, width_pt: float) -> float:
    note_pt = see_answer_pt(settings, type, width_pt - type.size_pt * FOLIO_EM)
    return max(type.line_pt, note_pt * settings.includes_keys)


class FooterText(NamedTuple):
    is_crowded: bool
    """The page number gives up the middle, and stands at the left."""
    running_pt: float
    """The width that is left for the running head."""


def footer_text(settings: Settings, type: LargeType, width_pt: float, has_note: bool) -> FooterText:
    folio_pt = type.size_pt * FOLIO_EM
    note_pt = type.width_pt(filled(settings.words["answer_on_page"], page=ANY_PAGE))
    if note_pt < (half_pt := (width_pt - folio_pt) / 2 - type.gap_pt / 2):
        return FooterText(False, half_pt)
    return FooterText(True, width_pt - folio_pt - note_pt * has_note - type.gap_pt * 1.5)


def shortened(text: str, type: LargeType, width_pt: float) -> str:
    """By whole words. A running head only repeats its chapter's banner, so it may be left out."""
    words = text.split()
    starts = (" ".join(words[:count]) for count in range(len(words) - 1, 0, -1))
    tries = (text, *(f"{each}…" for each in starts if len(each) >= FEWEST_LETTERS))
    return next((each for each in tries if type.width_pt(each) <= width_pt), "")
