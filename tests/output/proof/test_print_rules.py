"""Each of a printer's rules, broken on purpose in a PDF that passed."""

from dataclasses import replace

import pytest
from pikepdf import Dictionary, Encryption, Name, OutlineItem, Stream
from PIL import Image

from mazebook.output.proof.rules import rules_of
from mazebook.output.proof.run import Batch, binding_faults, proof, proof_batch
from tests.output.proof.books import built, copied, editing, paint

WIDTH, HEIGHT = 360, 576
NOTHING = ()

# Each is drawn on a page of its own, with the rules that it must break and no others.
DRAWN = {
    "hairline": ("0.8 w 60 60 m 200 60 l S", ["line-width"]),
    "least line": ("0.85 w 60 60 m 200 60 l S", NOTHING),
    "scaled line": ("0.25 0 0 0.25 0 0 cm 3 w 240 240 m 800 240 l S", ["line-width"]),
    "thin tube": ("9 w 60 60 m 200 60 l S 1 G 8 w 60 60 m 200 60 l S", ["line-width"]),
    "stout tube": ("9 w 60 60 m 200 60 l S 1 G 7 w 60 60 m 200 60 l S", NOTHING),
    "filled rule": ("60 60 140 0.5 re f", ["line-width"]),
    "filled border": ("60 60 140 40 re 60 60 140 39.5 re f*", ["line-width"]),
    "small type": ("BT /Own 6.5 Tf 60 60 Td <GLYPH> Tj ET", ["type-size"]),
    "scaled type": ("0.5 0 0 0.5 0 0 cm BT /Own 12 Tf 120 120 Td <GLYPH> Tj ET", ["type-size"]),
    "least type": ("BT /Own 7 Tf 60 60 Td <GLYPH> Tj ET", NOTHING),
    "pale gray": ("0.85 g 60 60 50 50 re f", ["gray"]),
    "least gray": ("0.8 g 60 60 50 50 re f", NOTHING),
    "rgb black": ("0 0 0 rg 60 60 50 50 re f", ["pure-black"]),
    "rich black": ("0.5 0.5 0.5 1 k 60 60 50 50 re f", ["pure-black"]),
    "color": ("1 0 0 rg 60 60 50 50 re f", ["black-ink"]),
    "absent font": ("BT /Absent 12 Tf 60 60 Td (a) Tj ET", ["font-embedded"]),
    "coarse image": ("73 0 0 73 60 60 cm /Photo Do", ["image-dpi"]),
    "fine image": ("72 0 0 72 60 60 cm /Photo Do", NOTHING),
    "faint ink": ("/Faint gs 60 60 50 50 re f", ["transparency"]),
    "masked image": ("72 0 0 72 60 60 cm /Masked Do", ["transparency"]),
    "faint picture": ("/Ghost Do", ["transparency"]),
    "top margin": ("100 16 20 20 re f", ["margin"]),
    "bottom margin": (f"100 {HEIGHT - 36} 20 20 re f", ["margin"]),
    "outside of a left page": ("20 100 20 20 re f", NOTHING),
    "gutter of a right page": ("20 100 20 20 re f", ["margin"]),
    "gutter of a left page": (f"{WIDTH - 40} 100 20 20 re f", ["margin"]),
    "outside of a right page": (f"{WIDTH - 40} 100 20 20 re f", NOTHING),
}
MAZES = [{"count": 2, "size": 5}]


def stories(folder, count):
    """Pages that are quick to proof, with room to draw on."""
    folder.mkdir(exist_ok=True)
    (folder / "story.md").write_text("Once ~~or twice~~")
    return [{"page": "story.md"}] * count


@pytest.fixture(scope="module")
def kdp(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kdp")
    return built(folder, print="kdp", paper="5x8in", front_matter=[], pages=stories(folder, 28) + MAZES)


def own_font(pdf):
    return next(each for each in pdf.objects if isinstance(each, Dictionary) and "/DescendantFonts" in each)


def add_resources(pdf, page):
    def image(**more):
        size = {"Width": 300, "Height": 300, "BitsPerComponent": 8, "ColorSpace": Name.DeviceGray}
        return Stream(pdf, b"\x40" * 90000, Subtype=Name.Image, **size, **more)

    faint = Dictionary(ca=0.5)
    ghost = Stream(pdf, b"/Inner gs 60 60 50 50 re f", Subtype=Name.Form, BBox=[0, 0, 200, 200])
    ghost.Resources = Dictionary(ExtGState=Dictionary(Inner=faint))
    for kind, name, resource in (
        (Name.Font, "/Own", own_font(pdf)),
        (Name.Font, "/Absent", Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)),
        (Name.ExtGState, "/Faint", faint),
        (Name.XObject, "/Photo", image()),
        (Name.XObject, "/Masked", image(SMask=image())),
        (Name.XObject, "/Ghost", ghost),
    ):
        page.add_resource(resource, kind, Name(name))


def with_glyph(pdf, operators):
    """The fonts are cut down, so text must use a glyph that the book does."""
    return operators.replace("GLYPH", f"{int(own_font(pdf).DescendantFonts[0].W[-2]):04x}")


def broken(findings):
    assert all("; " in finding.message for finding in findings), "each finding ends with its cure"
    return [(finding.rule, finding.page) for finding in findings if finding.severity == "error"]


def proof_page(file, rules, number=1):
    return proof_batch(Batch(file, rules, {number: []}))[0].findings


@pytest.fixture(scope="module")
def drawn_on(kdp, tmp_path_factory):
    folder = copied(kdp, tmp_path_factory.mktemp("drawn"))
    with editing(folder / "book.pdf") as pdf:
        for number, (operators, _) in enumerate(DRAWN.values(), 1):
            add_resources(pdf, pdf.pages[number - 1])
            paint(pdf, number, with_glyph(pdf, operators))
    return folder, proof(kdp.book, folder)


def test_the_book_passes_before_it_is_spoiled(kdp):
    result = proof(kdp.book, kdp.folder)
    assert (result.ok, result.findings, result.files) == (True, (), ("book.pdf", "cover.pdf"))


@pytest.mark.parametrize(("number", "name"), list(enumerate(DRAWN, 1)))
def test_what_is_drawn_breaks_its_rule_and_no_other(drawn_on, number, name):
    assert [rule for rule, page in broken(drawn_on[1].findings) if page == number] == list(DRAWN[name][1])


def test_at_home_only_a_missing_font_among_those_is_an_error(kdp, drawn_on):
    rules = replace(rules_of(kdp.book.settings, 32), printer=None)
    pages = proof_batch(Batch(drawn_on[0] / "book.pdf", rules, {at + 1: [] for at in range(len(DRAWN))}))
    found = {(finding.rule, finding.severity) for page in pages for finding in page.findings}
    assert found == {("font-embedded", "error"), ("type-size", "warning")}


def test_the_gutter_follows_the_page_count(kdp):
    rules = rules_of(kdp.book.settings, 700)
    (finding,) = proof_page(kdp.folder / "book.pdf", rules)
    assert finding.rule == "margin"
    assert "of the binding, where 0.75 in must" in finding.message


def test_faults_of_the_whole_file(kdp, tmp_path):
    folder = copied(kdp, tmp_path)
    with editing(folder / "book.pdf", encryption=Encryption(owner="owner")) as pdf:
        with pdf.open_outline() as outline:
            outline.root.append(OutlineItem("Start", 0))
        pdf.Root.OCProperties = Dictionary(OCGs=[], D=Dictionary())
        pdf.pages[1].Annots = [Dictionary(Subtype=Name.Link, Rect=[60, 60, 90, 90])]
        pdf.pages[2].MediaBox = pdf.pages[2].CropBox = [0, 0, WIDTH + 1, HEIGHT]
        for number in (5, 6, 8, 9, 10):
            pdf.pages[number - 1].Contents = Stream(pdf, b"")
    result = proof(kdp.book, folder)
    assert not result.ok
    assert broken(result.findings) == [
        ("encryption", None),
        ("bookmarks", None),
        ("layers", None),
        ("annotations", 2),
        ("page-size", 3),
        ("blank-pages", 8),
    ]


def test_lost_pages_fail_the_count_and_the_cover(kdp, tmp_path):
    folder = copied(kdp, tmp_path)
    with editing(folder / "book.pdf") as pdf:
        del pdf.pages[3:]
    findings = proof(kdp.book, folder).findings
    assert broken(findings) == [("page-count", None)] * 3 + [("cover-size", 1)]
    assert all(word in str(findings) for word in ("should have 32", "binds 24 to 828", "even number"))


def test_too_many_pages(kdp):
    assert not list(binding_faults(rules_of(kdp.book.settings, 828)))
    assert [fault.rule for fault in binding_faults(rules_of(kdp.book.settings, 830))] == ["page-count"]


def test_files_that_cannot_be_opened(kdp, tmp_path):
    folder = copied(kdp, tmp_path)
    with editing(folder / "book.pdf", encryption=Encryption(owner="owner", user="user")):
        (folder / "cover.pdf").write_text("not a PDF")
    found = [(finding.rule, finding.file) for finding in proof(kdp.book, folder).findings]
    assert found == [("encryption", "book.pdf"), ("file", "cover.pdf")]


@pytest.mark.parametrize(
    ("operators", "rule"),
    [
        ("BT /Own 12 Tf 20 200 Td <GLYPH> Tj ET", "cover-margin"),
        ("BT /Own 12 Tf 500 575 Td <GLYPH> Tj ET", "cover-margin"),
        ("BT /Own 7 Tf 369 200 Td <GLYPH> Tj ET", "spine-text"),
        ("0.5 g 343 560 4 4 re f", "barcode-area"),
        ("0.5 g 209 483 4 4 re f", "barcode-area"),
        ("0.5 w 500 100 m 600 100 l S", "line-width"),
    ],
)
def test_a_spoiled_cover(kdp, tmp_path, operators, rule):
    file = copied(kdp, tmp_path) / "cover.pdf"
    with editing(file) as pdf:
        add_resources(pdf, pdf.pages[0])
        paint(pdf, 1, with_glyph(pdf, operators))
    assert broken(proof_page(file, rules_of(kdp.book.settings, 32))) == [(rule, 1)]


@pytest.mark.parametrize(("x", "expected"), [(380, []), (370, [("spine-text", 1)])])
def test_text_on_a_thick_spine_keeps_clear_of_the_folds(kdp, tmp_path, x, expected):
    file, rules = copied(kdp, tmp_path) / "cover.pdf", rules_of(kdp.book.settings, 200)
    with editing(file) as pdf:
        page = pdf.pages[0]
        page.MediaBox = page.CropBox = [0, 0, 2 * WIDTH + 18 + 200 * 0.002252 * 72, HEIGHT + 18]
        page.Contents = Stream(pdf, b"")
        add_resources(pdf, page)
        paint(pdf, 1, with_glyph(pdf, f"BT /Own 9 Tf {x} 200 Td <GLYPH> Tj ET"))
    assert broken(proof_page(file, rules)) == expected


@pytest.mark.parametrize("printer", ["kdp", "lulu"])
def test_with_bleed_art_may_run_off_the_page_and_other_ink_may_not(tmp_path, printer):
    Image.new("L", (1600, 2500), 90).save(tmp_path / "art.jpg")
    pages = [{"page": "art.jpg"}, {"size": 5, "frame": "art.jpg"}, *stories(tmp_path, 28)]
    result = built(tmp_path, print=printer, paper="5x8in", bleed=True, front_matter=[], pages=pages)
    with editing(result.folder / "book.pdf") as pdf:
        # Clear of the page's edge by more than the margin, but not of the trim.
        paint(pdf, 1, "100 32 20 20 re f")
    assert broken(proof(result.book, result.folder).findings) == [("margin", 1)]
