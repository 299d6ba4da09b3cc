"""Packed answer keys are judged by their boxes in the manifest, and by the proof."""

from itertools import combinations

from mazebook.config.load import load_config
from mazebook.core.geometry import Box
from mazebook.output.build import build
from mazebook.output.proof.run import proof
from tests.books import Output
from tests.output.proof.books import assembled

MIXED = [{"size": size} for size in (8, 8, 70, 8, 8, 8, 8, 70, 8, 8, 8, 8)]


def key_pages(book):
    return [[number for number, _ in page.slots] for page in book.pages if page.kind == "answers"]


def test_keys_of_mixed_sizes_share_pages_in_order_and_can_all_be_read(tmp_path):
    entries = (
        "[{count: 6, size: 7, grid: [square, polar, hex]}, {size: 44}, {kind: jump, size: 9}, {size: 6}]"
    )
    (tmp_path / "book.yaml").write_text(
        f"version: 2\nanswers_per_page: most\nfront_matter: []\npages: {entries}"
    )
    built = build(load_config(tmp_path / "book.yaml"), tmp_path / "out", ["pdf"])
    keys = [maze["answer"] for maze in Output(built.folder, ()).mazes]
    assert {key["page"] for key in keys} == {10}
    for one, other in combinations((Box(*key["box"]) for key in keys), 2):
        assert min(one.overlap(other).width, one.overlap(other).height) <= 0
    assert not proof(built.book, built.folder).findings


def test_one_fine_key_no_longer_spreads_out_its_neighbours(tmp_path):
    book = assembled(tmp_path, paper="a5", pages=MIXED)
    assert [number for page in key_pages(book) for number in page] == [*range(1, 13)]
    assert len(key_pages(book)) <= 5
    assert max(map(len, key_pages(book))) == 4


def test_a_book_that_is_filled_keeps_its_pages_and_so_its_mazes(tmp_path):
    book = assembled(tmp_path, paper="a5", max_pages=24, pages=[*MIXED, {"size": 8, "count": "fill"}])
    assert key_pages(book)[:3] == [[1, 2], [3, 4], [5, 6]]
