"""Each binding and ink: its files have the printer's figures, and the proof finds one that has not."""

from dataclasses import replace
from functools import cache

import numpy as np
import pypdfium2
import pytest
import zxingcpp
from pikepdf import Dictionary, Name

from mazebook import InputError
from mazebook.config.load import load_config
from mazebook.core.workers import Workers
from mazebook.output.pdf.books import start_cover
from mazebook.output.proof.rules import rules_of
from mazebook.output.proof.run import Batch, binding_faults, proof, proof_batch, selling_faults
from tests.book.paper import letters, page_sizes, pens
from tests.output.proof.books import assembled, built, copied, editing, paint, written

ISBN = "978-0-306-40615-7"
HARDCOVER = {"print": "kdp", "binding": "hardcover"}
# At 6x9in and 80 pages: the settings, and the cover's size in inches, worked out by hand.
PRODUCTS = {
    "premium": ({"print": "kdp", "ink": "color"}, (12.438, 9.25)),
    "standard": ({"print": "kdp", "ink": "standard-color", "theme": "minimal"}, (12.430, 9.25)),
    "hardcover": ({**HARDCOVER, "isbn": ISBN, "cover": {"barcode": True}}, (13.944, 10.417)),
    "own spine": ({**HARDCOVER, "cover": {"spine": "0.5in"}, "theme": "minimal"}, (14.075, 10.417)),
    "lulu": ({"print": "lulu", "theme": "minimal"}, (12.490, 9.25)),
    "coil": ({"print": "lulu", "binding": "coil", "theme": "kids"}, (12.25, 9.25)),
}


def book_of(folder, count=40, **settings):
    """Two pages for each maze."""
    settings = {"paper": "6x9in", "single_sided": True, "answers": "none", "front_matter": [], **settings}
    return assembled(folder, pages=[{"count": count, "size": 5}], **settings)


def cover_of(book, folder):
    (file := folder / "cover.pdf").write_bytes(start_cover(book, Workers(1)).finished().pdf)
    return file


@pytest.fixture(scope="module")
def product(tmp_path_factory):
    @cache
    def made(name):
        folder = tmp_path_factory.mktemp("product")
        book = book_of(folder, **PRODUCTS[name][0])
        return rules_of(book.settings, len(book.pages)), cover_of(book, folder)

    return made


def broken(file, rules):
    return [each.rule for each in proof_batch(Batch(file, rules, {1: []}))[0].findings]


def spoiled(file, folder, operators):
    (copy := folder / "cover.pdf").write_bytes(file.read_bytes())
    with editing(copy) as pdf:
        font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
        pdf.pages[0].add_resource(font, Name.Font, Name.Absent)
        paint(pdf, 1, operators)
    return copy


@pytest.mark.parametrize("name", PRODUCTS)
def test_a_cover_has_its_products_size_and_passes_as_no_other(product, name):
    rules, file = product(name)
    assert page_sizes(file) == [pytest.approx(PRODUCTS[name][1], abs=0.001)]
    assert broken(file, rules) == []
    for other in PRODUCTS.keys() - {name}:
        assert broken(file, product(other)[0]) == ["cover-size"]


@pytest.mark.parametrize(
    ("settings", "accepted", "refused"),
    [
        ({"print": "kdp", "ink": "standard-color"}, (72, 600), (70, 602)),
        ({"print": "kdp", "ink": "color", "paper": "8.25x6in"}, (24, 800), (802,)),
        ({"print": "kdp", "ink": "color", "paper": "8.25x8.25in"}, (800,), (802,)),
        (HARDCOVER, (76, 550), (74, 75, 552)),
        ({"print": "lulu", "binding": "coil"}, (2, 470), (3, 472)),
        ({"print": "lulu", "binding": "saddle"}, (4, 48), (6, 52)),
    ],
)
def test_page_counts(tmp_path, settings, accepted, refused):
    settings = load_config(written(tmp_path, **{"paper": "6x9in", **settings}, pages=[{}])).settings
    faulty = [count for count in (*accepted, *refused) if any(binding_faults(rules_of(settings, count)))]
    assert faulty == [*refused]


def test_a_hardcover_keeps_its_words_out_of_the_wrap_and_the_hinges(product, tmp_path):
    rules, file = product("hardcover")
    # A wrap of 0.591, boards of 6.197 and a spine of 0.369, with 0.394 of hinge on either side.
    for _, left, top, right, bottom in letters(file):
        assert top > 0.716 and bottom < 9.701
        assert any(a < left and right < b for a, b in ((0.716, 6.394), (6.85, 7.094), (7.551, 13.228)))
    for x, y, is_safe in ((6.5, 1, False), (7.3, 1, False), (0.3, 3, False), (6.1, 1, True)):
        text = f"BT /Absent 9 Tf {x * 72} {y * 72} Td (M) Tj ET"
        assert ("cover-margin" not in broken(spoiled(file, tmp_path, text), rules)) == is_safe


def test_lulus_barcode_area_is_its_own(product, tmp_path):
    blot = "170 600 20 20 re f"  # 3.5 in from the spine, which is outside KDP's area
    for name, found in (("lulu", ["barcode-area"]), ("standard", []), ("coil", [])):
        rules, file = product(name)
        assert broken(spoiled(file, tmp_path, blot), rules) == found


def test_a_decoder_reads_the_barcode_and_the_proof_misses_no_fault_in_it(product, tmp_path):
    rules, file = product("hardcover")
    with pypdfium2.PdfDocument(file) as pdf:
        image = pdf[0].render(scale=300 / 72).to_pil()
    (code,) = zxingcpp.read_barcodes(image)
    assert code.text == "9780306406157"
    left, right, y = code.position.top_left.x, code.position.top_right.x, code.position.top_left.y + 60
    assert (right - left) / 300 * 25.4 == pytest.approx(95 * 0.33, abs=0.3)
    row = np.asarray(image.convert("RGB"))[y]
    assert (row[left - 44 : left - 2] == 255).all() and (row[right + 2 : right + 29] == 255).all()
    assert (row[left + 1] == 0).all()
    assert broken(file, replace(rules, barcode_isbn="0-8044-2957-X")) == ["barcode"]
    in_quiet_zone = f"{left * 72 / 300 - 6} 600 2 80 re f"
    assert broken(spoiled(file, tmp_path, in_quiet_zone), rules) == ["barcode"]


def test_a_stapled_book_is_padded_to_fours_and_a_coil_needs_a_wider_gutter(tmp_path):
    settings = {"print": "lulu", "paper": "a5", "front_matter": [], "answers": "none", "single_sided": True}
    result = built(tmp_path, binding="saddle", **settings, pages=[{"count": 3, "size": 6}])
    assert [page.kind for page in result.book.pages[4:]] == ["puzzles", "blank", "blank", "pattern"]
    assert page_sizes(result.folder / "cover.pdf") == [pytest.approx((11.904, 8.518), abs=0.001)]
    assert proof(result.book, result.folder).findings == ()
    as_coil = rules_of(result.book.settings.having(binding="coil"), 8)
    assert broken(result.folder / "book.pdf", as_coil) == ["margin"]
    with editing((folder := copied(result, tmp_path)) / "book.pdf") as pdf:
        del pdf.pages[-2:]
    assert any("needs a multiple of 4" in each.message for each in proof(result.book, folder).findings)


@pytest.mark.parametrize("theme", ["classic", "kids", "minimal"])
def test_text_size_reaches_the_cover(tmp_path, theme):
    words = {"title": "Easy Mazes for Long Afternoons", "subtitle": "With wide paths", "author": "A. Writer"}
    book = book_of(tmp_path, 12, print="kdp", text_size=20, theme=theme, cover={"badge": "Big"}, **words)
    file = cover_of(book, tmp_path)
    assert min(pens(file)[1]) >= 19.99
    assert "A.Writer" in "".join(letter for letter, *_ in letters(file))
    assert broken(file, rules_of(book.settings, 24)) == []


def test_the_proof_holds_a_cover_to_its_text_size(tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own/cover.css").write_text(
        '{% include "builtin/cover.css" %} .blurb { font-size: 15pt !important }'
    )
    result = built(tmp_path, text_size=16, cover=True, templates="own", answers="none", pages=[{"size": 5}])
    findings = proof(result.book, result.folder).findings
    assert [(each.file, each.rule, each.severity) for each in findings] == [
        ("cover.pdf", "text-size", "error")
    ]


def test_a_cover_that_cannot_hold_its_type_is_refused(tmp_path):
    book = book_of(tmp_path, 1, text_size=24, paper="a6", cover={"blurb": "Mind the hedges. " * 20})
    with pytest.raises(InputError, match=r"text_size: the blurb.* no room on the cover in 24pt"):
        cover_of(book, tmp_path)


@pytest.mark.parametrize(
    ("settings", "rules"),
    [
        ({"print": "kdp", "author": "Your Name Here"}, ["placeholder"]),
        ({"outputs": ["listing"], "author": "your name here"}, ["placeholder"]),
        ({"author": "Your Name Here"}, []),
        ({"print": "kdp", "author": "A. Writer"}, []),
        ({"print": "kdp", "cover": {"mascot": "🐘"}}, ["credit"]),
        ({"print": "kdp", "cover": {"mascot": "🐘"}, "front_matter": ["copyright"]}, []),
    ],
)
def test_a_book_for_sale_is_warned_of_what_its_author_forgot(tmp_path, settings, rules):
    assert [fault.rule for fault in selling_faults(book_of(tmp_path, 12, **settings))] == rules
