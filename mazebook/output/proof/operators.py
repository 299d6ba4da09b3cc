"""What only a page's operators tell: which fonts it uses, how it mixes black, and whether it blends."""

from collections.abc import Iterator
from typing import Any

from pikepdf import Dictionary, Name, Page, parse_content_stream

from mazebook.output.proof.finding import Fault
from mazebook.output.proof.rules import Rules

FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")
DEEPEST_FORM = 32
TRANSPARENCY = Fault(
    "transparency",
    "something is see-through; take opacity, rgba() colors and masks out of the templates",
)
MIXED_BLACK = Fault(
    "pure-black", "black is mixed from colored inks; write it as #000 in the templates and pictures"
)
FOR_PRINTERS = (TRANSPARENCY, MIXED_BLACK)


def operator_faults(page: Page, rules: Rules) -> list[Fault]:
    faults = dict.fromkeys(_faults(page.obj, page.obj.get("/Resources", Dictionary()), 0))
    return [fault for fault in faults if rules.printer or fault not in FOR_PRINTERS]


def _faults(drawing: Any, resources: Any, depth: int) -> Iterator[Fault]:
    """All pages may share one list of resources, so only those that the operators name are looked at."""

    def named(kind: str, name: Name) -> Any:
        return resources.get(kind, {}).get(str(name), Dictionary())

    if drawing.get("/Group", {}).get("/S") == Name.Transparency:
        yield TRANSPARENCY
    instructions: Any = parse_content_stream(drawing, "Tf gs Do rg RG k K sc SC scn SCN")
    for operands, operator in instructions:
        if (name := str(operator)) == "Tf":
            if not _is_embedded(font := named("/Font", operands[0])):
                yield Fault(
                    "font-embedded",
                    f"the font {str(font.get('/BaseFont', operands[0]))[1:]} is not embedded; "
                    "name a font file with font:, or use a bundled font",
                )
        elif name == "gs":
            if _blends(named("/ExtGState", operands[0])):
                yield TRANSPARENCY
        elif name == "Do":
            picture = named("/XObject", operands[0])
            if "/SMask" in picture or picture.get("/SMaskInData"):
                yield TRANSPARENCY
            if picture.get("/Subtype") == Name.Form and depth < DEEPEST_FORM:
                yield from _faults(picture, picture.get("/Resources", resources), depth + 1)
        elif _is_mixed_black([float(each) for each in operands if not isinstance(each, Name)]):
            yield MIXED_BLACK


def _is_embedded(font: Any) -> bool:
    if font.get("/Subtype") == Name.Type3:
        return True
    faces = font.get("/DescendantFonts", [font])
    return all(any(key in face.get("/FontDescriptor", {}) for key in FONT_FILES) for face in faces)


def _blends(state: Any) -> bool:
    is_faint = any(float(state.get(key, 1)) < 1 for key in ("/ca", "/CA"))
    mixes = state.get("/BM", Name.Normal) not in (Name.Normal, Name.Compatible)
    return is_faint or mixes or isinstance(state.get("/SMask"), Dictionary)


def _is_mixed_black(color: list[float]) -> bool:
    if len(color) == 4:
        return (color[3] > 0.95 and max(color[:3]) > 0) or min(color[:3]) > 0.9
    return len(color) == 3 and max(color) < 0.02
