"""`text_size`, against the sizes that the PDF's text has and that the figures' letters are drawn in."""

from itertools import combinations

import numpy as np
import pypdfium2
import pytest

import mazebook
from mazebook.book.html.render import render_pages
from mazebook.book.pages.slots import room_on
from mazebook.core.fonts.outlines import text_path
from mazebook.maze.draw.figure import Fill
from mazebook.output.proof.run import proof
from tests.book.paper import letters, pens
from tests.output.proof.books import assembled, built

STORY = "# To begin\n\nFind a **pencil**.\n\n## Tips\n\n- Look ahead.\n\n| A | B |\n|-|-|\n| 1 | 2 |\n"
PAGES = [
    {
        "chapter": "A walk in the garden",
        "size": 4,
        "difficulty": "easy",
        "text": "Help the gardener find the shed.",
    },
    {"size": 4, "trail": "cat", "title": "Spell it out"},
    {"size": "5x3", "per_page": 2, "count": 2, "level": "Gentle"},
]


def type_sizes(file, number):
    """The size of each letter on a page, with its distance from the top."""
    with pypdfium2.PdfDocument(file) as pdf:
        page = pdf[number - 1]
        texts = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])
        return [
            (
                round(each.get_font_size() * abs(each.get_matrix().d), 2),
                page.get_height() - each.get_bounds()[3],
            )
            for each in texts
        ]


def overlaps(file, number):
    boxes = np.array([box for _, *box in letters(file, number)]).reshape(-1, 4) * 72
    low, high = np.maximum(boxes[:, None, :2], boxes[:, :2]), np.minimum(boxes[:, None, 2:], boxes[:, 2:])
    # The letters of one line may be kerned into each other, or share a ligature.
    on_one_line = np.abs(boxes[:, None, 3] - boxes[:, 3]) < 0.5 * (boxes[:, 3] - boxes[:, 1])
    is_next = np.abs(np.subtract.outer(*[np.arange(len(boxes))] * 2)) <= 2
    return int((((high - low).min(axis=2) > 1) & ~(is_next & (on_one_line | on_one_line.T))).sum())


@pytest.mark.parametrize(("size", "theme"), [(18, "classic"), (36, "kids")])
def test_every_page_of_a_book_is_large_and_nothing_collides(tmp_path, size, theme):
    (tmp_path / "story.md").write_text(STORY)
    front = ["title", "copyright", "belongs-to", "contents", {"file": "story.md"}, "how-to-play"]
    result = built(
        tmp_path,
        text_size=f"{size}pt",
        theme=theme,
        subtitle="For quiet afternoons",
        author="Ann Author",
        front_matter=front,
        back_matter=["certificate"],
        pages=PAGES,
    )
    file = result.folder / "book.pdf"
    assert min(pens(file)[1]) == pytest.approx(size, abs=0.02)
    for page in result.book.pages:
        assert overlaps(file, page.number) == 0, page.kind
        boxes = np.array([box for _, *box in letters(file, page.number)]).reshape(-1, 4)
        assert (boxes[:, :2] > 0.45).all() and (boxes[:, 2:] < (8.05, 10.55)).all(), page.kind


def test_an_entry_has_it_alone_and_the_proof_holds_its_half_of_the_page_to_it(tmp_path):
    entry = {"size": 5, "per_page": 2, "text": "Go!"}
    settings = {"answers": "none", "name_line": True, "pages": [{**entry, "text_size": 20}, entry]}
    result = built(tmp_path, **settings)
    sizes = type_sizes(result.folder / "book.pdf", 1)
    assert min(size for size, top in sizes if top < 390) == 20
    assert min(size for size, top in sizes if top > 400) < 12
    assert proof(result.book, result.folder).findings == ()

    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "custom.css").write_text(".text { font-size: 19.5pt !important }")
    result = built(tmp_path, templates="own", **settings)
    [finding] = proof(result.book, result.folder).findings
    assert (finding.rule, finding.severity, finding.page) == ("text-size", "error", 1)
    assert "19.5 pt, under the text_size of 20 pt" in finding.message


def test_an_entrys_banner_footer_and_key_are_as_large_as_it_is(tmp_path):
    pages = [{"size": 4}, {"size": 4, "chapter": "Large", "text_size": "30pt"}]
    result = built(tmp_path, front_matter=[], answers="after", pages=pages)
    file = result.folder / "book.pdf"
    assert [min(type_sizes(file, page))[0] >= 30 for page in (1, 2, 3, 4)] == [False, False, True, True]
    assert overlaps(file, 3) == 0


def drawn_sizes(layers, texts, face):
    """The size of each of these texts where it is a layer, by its height against the font's own."""
    outlines = [each for text in texts for each in (text_path(text), text_path(text, face))]
    return [
        layer.path.box.height / each.box.height
        for layer in layers
        for each in outlines
        if isinstance(layer, Fill) and layer.path.ops == each.ops
    ]


@pytest.mark.parametrize(
    ("entry", "texts", "in_key"),
    [
        ({"kind": "jump", "age": 14}, "123456789", True),
        ({"kind": "keys", "age": 9, "style": "tubes", "grid": "hex"}, "123", True),
        ({"kind": "floors", "age": 9}, "ABC12", True),
        ({"kind": "which", "size": 12}, "ABC", True),
        ({"size": 30, "markers": "labels"}, ["Start", "Finish"], False),
        ({"kind": "trace", "markers": "labels"}, ["Start", "Finish"], False),
    ],
)
def test_signs_are_drawn_no_smaller(tmp_path, entry, texts, in_key):
    def least(**settings):
        [sheet] = assembled(tmp_path, theme="minimal", paper="a5", pages=[entry], **settings).sheets
        figures = [sheet.figure, *[sheet.key_figure] * in_key]
        found = [drawn_sizes(each.layers + each.answer, texts, sheet.look.face) for each in figures]
        assert min(map(len, found)) >= 2
        return min(map(min, found))

    assert least() < 21.9 < least(text_size=22)


@pytest.mark.parametrize("entry", [{"rule": {"right": ["H"], "wrong": ["HH"]}}, {"trail": "HHH"}])
def test_labels_shrink_the_size_that_an_age_picks(tmp_path, entry):
    """No label is taller than an H, whose outline is one piece."""

    def measured(**settings):
        [sheet] = assembled(
            tmp_path, theme="minimal", paper="a5", pages=[{"age": 14, **entry}], **settings
        ).sheets
        outline = text_path("H", sheet.look.face)
        heights = [
            np.ptp(piece[:, 1]) / outline.box.height
            for layer in sheet.figure.layers + sheet.key_figure.layers
            if isinstance(layer, Fill) and len(layer.path.points) > 30
            for piece in layer.path.flattened()
            if len(piece) >= 12
        ]
        return len(sheet.puzzle.grid), np.median(heights)

    (cells, size), (fewer, larger) = measured(), measured(text_size=20)
    assert fewer < cells and size < 19.9 < larger < 26


def test_a_quizs_questions_and_answers_fill_their_boxes(tmp_path):
    (tmp_path / "q.csv").write_text(
        "Question,Answer,Wrong\n" + "".join(f"{'E' * n},H,T\n" for n in (1, 2, 3, 4))
    )
    [sheet] = assembled(
        tmp_path, font="atkinson-hyperlegible", text_size=26, pages=[{"questions": "q.csv"}]
    ).sheets
    heights = [
        np.ptp(piece[:, 1]) / text_path("H", sheet.look.face).box.height
        for layer in sheet.figure.layers
        if isinstance(layer, Fill) and layer.color == "#000000"
        for piece in layer.path.flattened()
        if 0.7 < np.ptp(piece[:, 1]) / 18 < 1.6 and len(piece) in (9, 13)
    ]
    assert len(heights) > 20 and min(heights) > 25.9


def test_keys_go_fewer_to_a_page_and_stay_apart(tmp_path):
    def keys(**settings):
        book = assembled(
            tmp_path, answers_per_page=9, pages=[{"kind": "jump", "size": 6, "count": 9}], **settings
        )
        return [[slot.box for _, slot in page.slots] for page in book.pages if page.kind == "answers"]

    assert [len(page) for page in keys()] == [9]
    large = keys(text_size=18)
    assert max(map(len, large)) == 4
    assert not any(min(a.overlap(b).width, a.overlap(b).height) > 0 for a, b in combinations(large[0], 2))


@pytest.mark.parametrize(
    ("settings", "entry", "message"),
    [
        ({}, {"kind": "jump", "size": 16}, r"type of \d+\S*pt and not 24pt; use a smaller size"),
        ({}, {"size": 20, "trail": "cat"}, "not 24pt; use a smaller size"),
        (
            {},
            {"per_page": 9, "text": "Find the way to the other side."},
            "no room on its page.*smaller text_size",
        ),
        ({}, {"per_page": 4, "title": "Antidisestablishmentarianism"}, "title: .* a word too long"),
        (
            {"subtitle": "very long " * 20, "paper": "a6"},
            {},
            "text_size: the title page has no room.*shorten",
        ),
        ({"booklet": True}, {}, "booklet: .*such as a5"),
        ({"text_size": "2in"}, {}, "text_size: .*from 6pt to 72pt"),
    ],
)
def test_what_cannot_fit_is_refused_with_its_line(tmp_path, settings, entry, message):
    with pytest.raises(mazebook.InputError, match=rf"book\.yaml:1: .*{message}"):
        assembled(tmp_path, **{"text_size": 24, **settings}, pages=[{"size": 4, **entry}])


def test_large_keys_in_black_ink_pass_the_proof(tmp_path):
    pages = [{"kind": "keys", "grid": "triangle", "age": 7}, {"kind": "reveal", "picture": "heart", "age": 5}]
    result = built(tmp_path, text_size=18, ink="black", front_matter=[], pages=pages)
    assert proof(result.book, result.folder).findings == ()


def test_one_maze_takes_it_too(tmp_path):
    mazebook.make_maze(kind="jump", text_size="30pt").save(tmp_path / "one.pdf")
    assert min(pens(tmp_path / "one.pdf")[1]) == pytest.approx(30, abs=0.02)


def test_the_rules_run_over_several_pages_with_examples_in_large_type(tmp_path):
    pages = [{"kind": "jump", "size": 4}, {"kind": "keys", "size": 8}]
    book = assembled(tmp_path, text_size=30, front_matter=["how-to-play"], pages=pages)
    rules = [page for page in book.pages if page.kind == "how-to-play"]
    html = render_pages(book, rules, for_pdf=True)
    assert len(rules) > 1 and all(html.text.count(book.words[key]) == 1 for key in ("how_jump", "how_keys"))
    layers = [layer for stamp in html.stamps.values() for layer in stamp.figure.layers]
    sizes = drawn_sizes(layers, ["1", "2", "3", "Start"], book.theme.display.bold)
    assert len(sizes) > 15 and min(sizes) > 29.9


@pytest.mark.parametrize(
    ("paper", "size", "entry"),
    [("a4", 16, {"roster": "class.csv", "title": "{name}'s maze"}), ("6x9in", 18, {"per_page": 4})],
)
def test_a_maze_gets_all_the_room_that_it_was_sized_for(tmp_path, paper, size, entry):
    (tmp_path / "class.csv").write_text("Name\nAda\n")
    book = assembled(tmp_path, paper=paper, text_size=size, answers="none", pages=[{"size": 3, **entry}])
    sheet = book.sheets[0]
    assert sheet.place.slot.room.height >= room_on(sheet.spec, book.layout).height - 0.01


def test_an_icons_credit_gets_a_page_where_no_margin_holds_large_type(tmp_path):
    result = built(
        tmp_path, paper="6x9in", text_size="14pt", pages=[{"shape": {"icon": "lotus"}, "size": 14}]
    )
    assert result.book.pages[-1].kind == "copyright"
    assert [each for each in proof(result.book, result.folder).findings if each.severity == "error"] == []
