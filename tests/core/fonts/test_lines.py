"""Lines break where a reader would, and are set in whichever font has their letters."""

import pytest

from mazebook.core.fonts import installed
from mazebook.core.fonts.catalog import cure
from mazebook.core.fonts.lines import set_line
from mazebook.core.fonts.wrapping import wrappings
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
