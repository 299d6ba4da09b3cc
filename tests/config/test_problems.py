"""What a bad config is told."""

from pathlib import Path

import pytest
from PIL import Image

from mazebook.core.errors import InputError

PAGES = "\npages: [{count: 1}]"


def places(lines):
    return [": ".join(line.split(": ")[:2]) for line in lines]


def test_a_problem_has_file_line_key_and_cure(refusal):
    assert refusal("title: X\npages:\n  - {}\n  - {}\n  - generator: krushkal") == [
        'book.yaml:5: pages[2].generator: unknown generator "krushkal"; did you mean "kruskal"?'
    ]


def test_every_kind_of_problem_is_reported_in_one_run_in_the_order_of_the_file(refusal):
    lines = refusal("""\
        titel: X
        bleed: true
        colors: {wall: blakc, answr: red}
        defaults:
          weave: 0.5
        pages:
          - size: 12y16
            size: 3
            generator:
              - dfs
              - prym
          - grid: hex
            generator: eller
          - page: missing.md
          - 7
        """)
    assert places(lines) == [
        "book.yaml:1: titel",
        "book.yaml:2: bleed",
        "book.yaml:3: colors.wall",
        "book.yaml:3: colors.answr",
        "book.yaml:5: defaults.weave",
        "book.yaml:7: pages[0].size",
        "book.yaml:8: pages[0].size",
        "book.yaml:11: pages[0].generator[1]",
        "book.yaml:13: pages[1].generator",
        "book.yaml:14: pages[2].page",
        "book.yaml:15: pages[3]",
    ]
    assert all("; " in line for line in lines)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("paper: leter", "letter"),
        ("answers: seperate", "separate"),
        ("theme: clasic", "classic"),
        ("font: andica", "andika"),
        ("print: kpd", "kdp"),
        ("outputs: [pfd]", "pdf"),
        ("front_matter: [titel]", "title"),
        ("wording: {strat: Go}", "start"),
        ("autor: Me", "author"),
        ("defaults: {dificulty: hard}", "difficulty"),
        ("defaults: {difficulty: easy..exprt}", "expert"),
        ("defaults: {gates: cornes}", "corners"),
        ("defaults: {style: scetch}", "sketch"),
        ("defaults: {shape: hart}", "heart"),
        ("defaults: {shape: {emoji: saurpod}}", "sauropod"),
        ("defaults: {frame: border.png}", "Border.PNG"),
    ],
)
def test_a_slip_gets_the_nearest_name(refusal, written, meant):
    Path("Border.PNG").touch()
    (line,) = refusal(written + PAGES)
    assert line.endswith(f'did you mean "{meant}"?')


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "mazebook init"),
        ("title: X", 1, "a list of entries"),
        ("pages: []", 1, "no mazes"),
        ("pages:\n\t- count: 2", 2, "a tab"),
        ("pages:\n  - count: 2\n\tsize: 4", 3, "a tab"),
        ("pages:\n  - count: 2\n  size: 4", 3, "indented"),
        ("pages:\n  count: 2", 2, "hyphen and a space"),
        ("pages:\n  -count: 2", 2, "hyphen and a space"),
        ("pages:\n  – count: 2", 2, "plain hyphen"),
        ("pages:\n  - count:2", 2, "the space after it"),
        ("pages:\n  - shape: {text:Zoe}", 2, "a space must follow"),
        ("pages:\n  - generator: dfs, prim", 2, "write [dfs, prim]"),
        ("pages:\n  - difficulty: easy-hard", 2, "write easy..hard"),
        ("pages:\n  - shape: sauropod", 2, "{emoji: sauropod}"),
        ("pages:\n  - title: {number} of 9", 2, "in quotes"),
        ("pages:\n  - paper: a4", 2, "a key of the book"),
        ("pages:\n  - {}\n  - page: story.docx", 3, ".md file"),
        ("size: 12" + PAGES, 1, "a key of an entry"),
        ("title:X" + PAGES, 1, "a space must follow"),
        ("title: Mazes: Part 2" + PAGES, 1, "needs quotes"),
        ("title: “Mazes: Part 2”" + PAGES, 1, "curly quotes"),
        ("title: 'Zoe's book'" + PAGES, 1, "apostrophe"),
        ('title: "Mazes' + PAGES, 1, "not closed"),
        ("title: #1 Mazes" + PAGES, 1, "starts with #"),
        ("title: *Mazes*" + PAGES, 1, "quotes"),
        ("title: !Hola amigo" + PAGES, 1, "tags are not read"),
        ("title: A\ntitle: B" + PAGES, 2, "repeated from line 1"),
        ("title: A\nauthor: \x07" + PAGES, 2, "control character"),
        ("title: A\n---" + PAGES, 3, "second document"),
        ('font: "fonts\\my.ttf"' + PAGES, 1, "backslash"),
        ("theme: ''" + PAGES, 1, "empty"),
        ("version: 3" + PAGES, 1, "upgrade"),
        ("paper: 6x9" + PAGES, 1, "add the unit"),
        ("qr: true" + PAGES, 1, "url"),
        ("pages: [{count: fill}]", 1, "max_pages"),
        ("pages: [{effort: 90, difficulty: hard}]", 1, "instead of"),
        ("pages: [{generator: solution-first, gates: farthest}]", 1, "before it carves"),
        ("pages: [{title: '{name}'}]", 1, "class list"),
    ],
)
def test_the_message_names_the_cause(refusal, text, line, cause):
    (message,) = refusal(text)
    assert message.startswith(f"book.yaml:{line}: ")
    assert cause in message


@pytest.mark.parametrize(
    "text",
    [
        "print: kpd\nbleed: true" + PAGES,
        "qr: true\nsite: {url: nowhere}" + PAGES,
        "max_pages: many\npages: [{count: fill}]",
        "pages: [{roster: missing.csv, title: '{name}'}]",
    ],
)
def test_a_fault_is_not_reported_again_through_the_keys_that_rely_on_it(refusal, text):
    assert len(refusal(text)) == 1


def test_a_fault_in_one_entry_hides_none_in_another(refusal):
    assert places(refusal("pages:\n- count: fill\n- count: ten")) == [
        "book.yaml:2: pages[0].count",
        "book.yaml:3: pages[1].count",
    ]


def test_a_missing_picture_in_a_page_is_placed_in_that_page(refusal):
    Path("story.md").write_text("# Hello\n\n![a cat](cat.png)\n")
    (line,) = refusal("pages: [{page: story.md}, {}]")
    assert line.startswith('story.md:3: there is no file "cat.png"')


def test_files_outside_the_configs_folder_take_a_flag(load, refusal, tmp_path_factory):
    story = tmp_path_factory.mktemp("elsewhere") / "story.md"
    story.write_text("Hello")
    text = f"pages: [{{page: '{story}'}}, {{}}]"
    assert "--allow-outside" in refusal(text)[0]
    assert load(text, allow_outside=True).settings.pages[0].page[0].text == "Hello"


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        pytest.param("#" * 1_000_000 + PAGES, "1 MB", id="bytes"),
        pytest.param("title: " + "[" * 20 + "x" + "]" * 20, "20 levels", id="depth"),
        pytest.param("title: " + "[" * 400_000 + "]" * 400_000, "20 levels", id="endless depth"),
        pytest.param(ALIASES, "100,000 nodes", id="aliases"),
        pytest.param("title: [" + "x, " * 100_000 + "]", "100,000 nodes", id="nodes"),
        ("pages: [{count: 5001}]", "5,000 mazes"),
        ("pages: [{count: 2500}, {count: 2501}]", "5,000 mazes"),
        ("pages: [{count: 51, size: 1000}]", "50 million cells"),
        ("pages: [{size: 1000x1001}]", "1,000,000 in a maze"),
        ("pages: [{size: 999999999999, grid: polar}]", "1,000,000 in a maze"),
    ],
)
def test_a_limit_is_refused_by_name(refusal, text, limit):
    (line,) = refusal(text)
    assert "limit" in line
    assert limit in line


def test_an_image_over_the_limit_is_refused_by_name(refusal):
    Image.new("1", (8000, 6251)).save("huge.png")
    assert "50 megapixels" in refusal("pages: [{shape: {image: huge.png}}]")[0]


@pytest.mark.parametrize(("count", "size"), [(5000, 5), (50, 1000)])
def test_a_book_at_the_limits_is_accepted(load, count, size):
    assert load(f"pages: [{{count: {count}, size: {size}}}]").settings.pages[0].count == count


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("title: Mazes #1" + PAGES, "read as a comment"),
        ("pages:\n- title: Maze #{number}", "read as a comment"),
        ("pages:\n- title: Maze {numbr}", 'did you mean "number"?'),
        ("pages:\n- size: [12, 16]", "takes turns"),
        ("pages:\n- difficulty: easy..hard", "start of a ramp"),
        ("title: X\nprint: kdp" + PAGES, "no seed"),
        ("isbn: 978-0-306-40615-8" + PAGES, "check digit"),
        ("ink: black\ncolors: {wall: red}" + PAGES, "no effect"),
        (("title: Café" + PAGES).encode("cp1252"), "Windows-1252"),
    ],
)
def test_what_is_likely_a_slip_gets_a_warning(load, text, warning):
    (found,) = load(text).warnings
    assert warning in found.message


def test_a_sound_config_gets_no_warning(load):
    text = "isbn: 978-0-306-40615-7\ndefaults: {size: [5, 6..9]}\npages: [{title: 'No. {number}'}]"
    assert load(text).warnings == []


@pytest.mark.parametrize("name", ["choose.png", "CAT.PNG"])
def test_a_missing_file_is_offered_as_it_is_spelled_whatever_its_name(load, name):
    Path(name).write_bytes(b"")
    with pytest.raises(InputError, match=f'did you mean "{name}"'):
        load(f"pages: [{{page: x{name.lower()}}}]")
