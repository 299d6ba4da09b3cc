import json
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageDraw

from mazebook.config.entry import Entry


def test_every_entry_key_that_suits_one_maze_is_a_flag(mazebook):
    shown = mazebook("maze --help").out
    lacking = {key for key in Entry.KEYS if f"--{key.replace('_', '-')} " not in shown}
    assert lacking == {"count", "per_page", "chapter", "page", "roster", "levels", "collate"}


def test_an_svg_has_its_answer_only_when_asked(mazebook):
    assert mazebook("maze --size 5x6 -o plain.svg").out.startswith("Wrote plain.svg: size 5x6, effort ")
    mazebook("maze --size 5x6 --answer -o 'new földer/solved.SVG'")
    assert 'id="answer"' not in Path("plain.svg").read_text()
    assert 'id="answer"' in Path("new földer/solved.SVG").read_text()


def test_a_pdf_is_one_page_with_its_title_and_perhaps_its_answer(mazebook):
    pictures = []
    for flag in ("", "--answer"):
        mazebook(f"maze --size 5 --title Hello --paper 6x9in {flag} -o maze.pdf")
        (page,) = pypdfium2.PdfDocument(Path("maze.pdf").read_bytes())
        assert page.get_size() == pytest.approx((432, 648))
        assert "Hello" in page.get_textpage().get_text_range()
        pictures.append(page.render(scale=0.3).to_pil().tobytes())
    assert pictures[0] != pictures[1]


def test_a_png_and_json(mazebook):
    for name in ("maze.png", "maze.json"):
        mazebook(f"maze --size 4x5 --paper a6 --markers '{{start: 🐭, finish: 🧀}}' -o {name}")
    data = json.loads(Path("maze.json").read_text())
    assert Image.open("maze.png").format == "PNG"
    assert (len(data["cells"]), len(data["passages"])) == (20, 19)


@pytest.mark.parametrize(
    ("flags", "starts"),
    [
        ("--size 1 --generator krushkal --paper a44", ["--generator: ", "--paper: ", "--size: "]),
        ("--size 5 --effort 900", ["--effort: effort 900 is out of reach"]),
        ("--grid hex --generator eller", ["--generator: "]),
        ("--shape '{text: Zoe'", ["--shape: the bracket"]),
        ("--shape '{text: A, text: B}'", ["--shape: this key is repeated"]),
        ("--size 2000", ["--size: 2000 is 4,000,000 cells"]),
        ("-o maze.gif", ["cannot tell the format"]),
    ],
)
def test_problems_name_their_flags(mazebook, flags, starts):
    status, _, err = mazebook(f"maze -o maze.svg {flags}")
    assert status == 2
    assert all(line.startswith(start) for line, start in zip(sorted(err.splitlines()), starts, strict=True))
    assert not list(Path().iterdir())


BOOK = """
seed: 7
pages:
  - {count: 2}
  - {count: 7, size: 6..9, difficulty: easy..hard, generator: [prim, solution-first], reroll: [2]}
  - {count: 2, effort: 40..60, gates: [farthest, center]}
  - {count: 3, grid: [polar, organic, triangle], age: 5, braid: 0..33.333%}
  - {corridor: 20mm, weave: 70%}
  - {count: 4, size: 30, shape: [star, 🦕, {text: Zoë}, oval.png]}
  - {count: 8, size: 3, generator: wilson, seed: "no"}
  - {roster: class.csv, size: 8}
  - {roster: class.csv, shape: {text: "{name}"}, age: 6}
"""


def test_each_recipe_of_a_manifest_gives_its_maze_again(mazebook):
    image = Image.new("L", (90, 60), 255)
    ImageDraw.Draw(image).ellipse((5, 5, 85, 55), fill=0)
    image.save("oval.png")
    Path("class.csv").write_text("Name,Level\nAda,support\nBob,stretch\n")
    Path("book.yaml").write_text(BOOK, "utf-8")
    assert mazebook("build book.yaml --only svg -o book").status == 0
    mazes = json.loads(Path("book/manifest.json").read_text("utf-8"))["mazes"]
    Path("again.yaml").write_text(json.dumps({"pages": [each["recipe"] for each in reversed(mazes)]}))
    assert mazebook("build again.yaml --only svg -o again").status == 0

    assert len(mazes) == 31
    for each in mazes:
        flags = [
            f"--{key}={json.dumps(value) if isinstance(value, dict) else value}"
            for key, value in each["recipe"].items()
        ]
        assert each["id"] in mazebook("maze -o one.json", *flags).out
        original = Path("book", each["data"]).read_bytes()
        assert Path("one.json").read_bytes() == original
        assert Path(f"again/mazes/{len(mazes) + 1 - each['number']:03d}.json").read_bytes() == original
