"""One pupil's page may be turned on its side, or be on larger paper than the rest of the book."""

from typing import NamedTuple

from mazebook.core.values import Paper, parse_paper

METRIC, AMERICAN = ("a5", "a4", "a3"), ("half-letter", "letter", "tabloid")
"""A school's copier has trays for these."""
MUCH_LARGER = 1.2


class OwnPaper(NamedTuple):
    """This says how a page's paper differs from the book's, whichever that is."""

    steps: int = 0
    """It is so many sizes larger."""
    is_turned: bool = False

    def given(self, usual: Paper) -> Paper:
        paper = [usual, *larger_papers(usual)[: self.steps]][-1]
        is_wide = (usual.width_pt > usual.height_pt) != self.is_turned
        width_pt, height_pt = sorted((paper.width_pt, paper.height_pt), reverse=is_wide)
        return Paper(width_pt, height_pt, paper.name)

    def in_words(self, usual: Paper) -> str:
        """Return such words as "on A3 paper" or "turned to landscape"."""
        paper = self.given(usual)
        way = "landscape" if paper.width_pt > paper.height_pt else "portrait"
        if not (self.steps and larger_papers(usual)):
            return f"turned to {way}, on the usual paper"
        name = paper.name.upper() if paper.name in METRIC else paper.name
        return f"on {name} paper" + (f", turned to {way}" if self.is_turned else "")


USUAL_PAPER = OwnPaper()


def larger_papers(usual: Paper) -> list[Paper]:
    """Return the copier's papers that are larger than this one, from the smallest up."""
    short, long = sorted((usual.width_pt, usual.height_pt))
    papers = map(parse_paper, METRIC if abs(long / short - 2**0.5) < 0.02 else AMERICAN)
    return [each for each in papers if each.width_pt > short * MUCH_LARGER and each.height_pt > long]
