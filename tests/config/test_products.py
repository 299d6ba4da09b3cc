"""What cannot be printed, bound or sold is refused when the config is read, with its line and its cure."""

import pytest

from mazebook import InputError, build_book, load_config
from mazebook.config.products import ean_of

KDP, LULU = "print: kdp\n", "print: lulu\n"
# The last line is the one to blame.
REFUSED = {
    "binding: coil": 'binding: .* write "print: lulu", or remove binding',
    LULU + "binding: hardcover": 'write "print: kdp", or choose from paperback, coil, saddle',
    KDP + "bleed: true\nbinding: saddle stitch": '"print: kdp" has no saddle binding',
    KDP + "binding: hardcover\npaper: letter": "hardcover does not offer the trim size .* 8.25x11in",
    KDP
    + "binding: hardcover\npaper: 6x9in\nink: standard-color": 'use "ink: color", or "binding: paperback"',
    KDP + "paper: a4\nink: standard colour": "does not offer standard-color at a4",
    KDP + "ink: standard-color\nstock: cream": "color on white paper only",
    KDP + "ink: standard-color\nmax_pages: 70": "KDP in standard color needs at least 72 pages",
    KDP + "paper: [6x9in, letter]": "a list of papers is for a download",
    KDP + "front_matter: [cover, title]": "KDP takes the cover as a file of its own",
    LULU + "binding: coil\ncover: {spine: 5mm}": 'cover.spine: "binding: coil" has no spine',
    "booklet: true\ncover: {spine: 5mm}": "a booklet has no spine",
    "cover: {spine: 3.1in}": "over the limit of 3in",
    "cover: {barcode: true}": "cover.barcode: a barcode shows the ISBN; add",
    "cover: {barcode: true}\nisbn: 978-0-306-40615-8": "check digit",
    "cover: {barcode: true}\nisbn: 0-306-40615-3": "check digit",
    "cover: {barcode: true}\nisbn: 4006381333931": "from 978 or 979",
    "cover: {highlight: Ditches}": 'cover.highlight: "Ditches" is not a word of the title',
    "front_matter: [title, cover]": "only be the first page",
    "back_matter: [cover]": "only be the first page",
    "paper: [letter, a4, 8.5x11in]": "letter and 8.5x11in are the same paper",
    "paper: [a0, a1, a2, a3, a4, a5, a6]": "over the limit of 6",
    "outputs: [pages]\npaper: [a4, a1]": "a1 is over the limit of 40 megapixels",
    "defaults: {roster: class.csv}\noutputs: [pdf, listing]": "would show pupils' names",
}


def written(folder, lines):
    (folder / "class.csv").write_text("Name\nAda\nBo\n")
    (file := folder / "book.yaml").write_text(f"title: Hedges\nseed: 1\npages: [{{size: 5}}]\n{lines}\n")
    return file


@pytest.mark.parametrize("lines", REFUSED)
def test_an_impossible_product_is_refused_once_and_by_name(tmp_path, lines):
    with pytest.raises(InputError, match=REFUSED[lines]) as caught:
        load_config(written(tmp_path, lines))
    assert [problem.line for problem in caught.value.problems] == [4 + lines.count("\n")]


@pytest.mark.parametrize(
    ("lines", "only", "said"),
    [
        ("defaults: {roster: class.csv}", "listing", "pupils' names"),
        ("paper: a0", "pages", "megapixels"),
        ("cover: {maze: 2}", "svg", r"book.yaml:4: cover.maze: this book has no maze 2"),
    ],
)
def test_a_refusal_does_not_depend_on_the_configs_outputs(tmp_path, lines, only, said):
    with pytest.raises(InputError, match=said):
        build_book(written(tmp_path, lines), tmp_path / "out", only=only)
    assert not (tmp_path / "out").exists()


def test_without_a_barcode_any_text_is_an_isbn(tmp_path):
    assert len(load_config(written(tmp_path, "isbn: to follow\ncover: true")).warnings) == 1


@pytest.mark.parametrize(
    ("isbn", "ean"),
    [
        ("0-306-40615-2", "9780306406157"),
        ("ISBN-10: 0 8044 2957 x", "9780804429573"),
        ("ISBN-13: 979-10-90636-07-1", "9791090636071"),
        ("ISBN 1-4028-9462-7", "9781402894626"),
        ("978030640615X", None),
        ("97803064061", None),
    ],
)
def test_an_isbn_gives_its_published_thirteen_digits(isbn, ean):
    assert ean_of(isbn) == ean
