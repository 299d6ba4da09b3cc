"""How text fits a box, from the fonts' own widths."""

from pathlib import Path

from mazebook.core.fonts.catalog import width_em

SMALLEST_TYPE_PT = 7.5


def line_count(text: str, face: Path, size_pt: float, width_pt: float) -> int:
    """How many lines the text wraps to. It errs on the high side."""
    lines, room = 0, width_pt / size_pt * 0.98
    for paragraph in text.split("\n"):
        lines, used = lines + 1, 0.0
        for word in paragraph.split(" "):
            width = width_em(word, face)
            if used and used + width > room:
                lines, used = lines + 1, 0.0
            lines += int(width // room)
            used += width % room + width_em(" ", face)
    return lines


def fitted_size(text: str, face: Path, size_pt: float, width_pt: float, most_lines: int = 1) -> float:
    """The largest size up to `size_pt` at which no word breaks and the text takes so many lines."""
    longest = max((width_em(word, face) for word in text.split()), default=1) or 1
    size_pt = min(size_pt, max(width_pt * 0.97 / longest, size_pt * 0.4))
    while size_pt > SMALLEST_TYPE_PT and line_count(text, face, size_pt, width_pt) > most_lines:
        size_pt *= 0.96
    return round(max(size_pt, SMALLEST_TYPE_PT), 1)
