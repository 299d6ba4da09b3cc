"""A sum runs from left to right in any script."""

import pypdfium2
import pytest

from mazebook.core.fonts.directions import left_to_right, levels
from tests.books import built

LINES = {
    "כמה 3 − 8?": "3 − 8",
    "3 − 8 כמה": "3 − 8",
    "احسب 12 ÷ 4 + 1": "12 ÷ 4 + 1",
    "חשבו (4 + 1) × 2 = ? עכשיו": "(4 + 1) × 2 = ?",
    "פתרו 2x − 3 = 11": "2x − 3 = 11",
    "יותר מ −5 מעלות": "−5",
}


@pytest.mark.parametrize("line", LINES)
def test_in_a_label(line):
    seen = "".join(line[at] for at in left_to_right(levels(line)))
    word = next(word for word in line.split() if word.isalpha() and not word.isascii())
    assert LINES[line] in seen
    assert word[::-1] in seen


def test_a_hyphen_after_a_letter_is_no_minus():
    line = "מ-3"
    assert "".join(line[at] for at in left_to_right(levels(line))) == "3-מ"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("אב cd (ef)", "1112222222"),  # both brackets go with the words that they hold
        ("ab אב (גד)", "0001111111"),
        ("ab ١٢ ٣٤", "00022122"),  # Arabic numbers follow each other from right to left
        ("é\u202bab\u202c", "00222"),  # an embedding nests
    ],
)
def test_brackets_arabic_numbers_and_embeddings_follow_the_standard(line, expected):
    assert "".join(map(str, levels(line))) == expected


def test_in_a_title_a_line_of_text_and_a_story(tmp_path):
    config = (
        "front_matter: []\nanswers: none\npages: [{size: 4, title: כמה 3 − 8, text: כמה 5 − 7}, {page: s.md}]"
    )
    book = built(tmp_path, config, "pdf", {"s.md": "כמה 6 − 9"})
    with pypdfium2.PdfDocument(book.folder / "book.pdf") as pdf:
        texts = [page.get_textpage() for page in pdf]
        lefts = {
            text.get_text_range(at, 1): text.get_charbox(at)[0]
            for text in texts
            for at in range(text.count_chars())
        }
    assert [lefts[a] < lefts[b] for a, b in ("38", "57", "69", "9ה")] == [True] * 4
