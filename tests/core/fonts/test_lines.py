"""Lines break where a reader would, and are set in whichever font has their letters."""

import pytest

from mazebook.core.fonts import installed
from mazebook.core.fonts.catalog import FAMILIES, cure, width_em
from mazebook.core.fonts.lines import set_line
from mazebook.core.fonts.wrapping import Word, balanced_lines, break_lines, line_count, wrappings
from mazebook.maze.draw.look import Look


@pytest.mark.parametrize(
    ("text", "narrowest"),
    [
        ("Is 7 × 8 odd ?", ("Is", "7 × 8", "odd ?")),
        ("twenty-seven", ("twenty-", "seven")),
        ("大きい。猫", ("大き", "い。", "猫")),
    ],
)
def test_lines_break_where_a_reader_would(text, narrowest):
    assert wrappings(text, None)[-1].lines == narrowest


def test_an_installed_font_supplies_a_script_and_joins_it():
    if not installed.installed_with("قطة"):
        pytest.skip("no installed font has Arabic letters")
    face = Look().label_face
    assert set_line("قطة", face).width_em < 0.9 * sum(set_line(each, face).width_em for each in "قطة")
    (_, first), (_, second) = sorted(set_line("🍎 قطة 🐶", face).emoji)
    assert first > 0 > second


def test_fonts_are_found_without_fontconfig(tmp_path, monkeypatch):
    (tmp_path / ".fonts").mkdir()
    (tmp_path / ".fonts/Sans-Bold.ttf").write_bytes(b"not a font")
    for name in ("HOME", "PATH"):
        monkeypatch.setenv(name, str(tmp_path))
    assert tmp_path / ".fonts/Sans-Bold.ttf" in installed._files.__wrapped__()
    assert ord("a") not in installed._code_points(tmp_path / ".fonts/Sans-Bold.ttf")


@pytest.mark.parametrize(
    ("letters", "font"), [("王たろ", "Sans CJK ("), ("ก", "Sans Thai ("), ("ཀ", "Serif Tibetan (")]
)
def test_each_script_has_its_font(letters, font):
    assert f"font Noto {font}" in cure(letters)


@pytest.mark.parametrize(
    ("widths", "lines"),
    [
        ([], [(0, 0)]),
        ([4, 5, 1], [(0, 2), (2, 3)]),  # the space after a line's last word may overhang
        ([12, 1], [(0, 1), (1, 2)]),  # a word that fits no line gets one of its own
    ],
)
def test_each_line_takes_the_words_that_fit(widths, lines):
    words = [Word(width, width + 1) for width in widths]
    assert break_lines(words, 10) == [slice(*line) for line in lines]


def test_a_word_wider_than_the_box_counts_for_several_lines():
    face = FAMILIES["andika"].regular
    width_pt = width_em("n" * 10, face) * 12
    assert [line_count(text, face, 12, width_pt) for text in ("nnnn nnnn", "n\nn", "n" * 25)] == [1, 2, 3]


def test_a_titles_lines_are_balanced():
    words = ["nn", "nn", "nn", "nn", "nnnnnnnnnn"]
    assert balanced_lines(words, FAMILIES["andika"].regular, 2) == ["nn nn nn nn", "nnnnnnnnnn"]
