"""A font that a page embeds is cut down and renamed."""

from io import BytesIO

import pytest
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont

from mazebook.core.fonts.catalog import FAMILIES
from mazebook.core.fonts.embedding import woff_subset


def outline(font, letter):
    glyphs = font.getGlyphSet()
    glyphs[font.getBestCmap()[ord(letter)]].draw(pen := DecomposingRecordingPen(glyphs))
    return pen.value


@pytest.mark.parametrize("flavor", [None, "woff"])
def test_a_pages_font_has_its_letters_and_no_others(tmp_path, flavor):
    (whole := TTFont(FAMILIES["fredoka"].regular)).flavor = flavor
    whole.save(file := tmp_path / "own.ttf")
    cut = TTFont(BytesIO(woff_subset(file, frozenset("Zoë漢"), "Cut")))
    assert (cut.flavor, set(map(chr, cut.getBestCmap()))) == ("woff", set("Zoë"))
    assert [outline(cut, each) for each in "Zoë"] == [outline(whole, each) for each in "Zoë"]
    assert "GPOS" in cut
