"""LaTeX is read into a row of atoms, which can be typed as plain text. What cannot be printed is refused.

math-core turns it into MathML. Only the structure is taken from that: the spacing is decided here.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple
from unicodedata import normalize
from xml.etree.ElementTree import Element, ParseError, fromstring

from mazebook.core.errors import InputError

LONGEST, DEEPEST = 300, 4

Kind = Literal[
    "number", "letter", "text", "space", "function", "sign", "relation",
    "brackets", "fraction", "scripts", "root", "accent", "box",
]  # fmt: skip


class Atom(NamedTuple):
    """A letter is italic. A sign stands between two terms, so the minus of −3 is text."""

    kind: Kind
    text: str = ""
    first: "Row" = ()
    """This is a numerator, a subscript, or what is in brackets, in a box, or under a root or an accent."""
    second: "Row" = ()
    """This is a denominator, a power or a root's index."""


Row = tuple[Atom, ...]

SIGNS, RELATIONS = "+−×÷·±∓∩∪", "=≠<>≤≥≈≡∝∼≅:→←↔⇒⇔⇌∈∉⊂∥⊥"
DOT, BAR, UNDERLINE, ARROW, HAT = "\u0307", "\u0305", "\u0332", "\u20d7", "\u0302"
THIN = "\u202f"
_ACCENTS = {"˙": DOT, "¯": BAR, "‾": BAR, "\u0332": BAR, "→": ARROW, ARROW: ARROW, "ˆ": HAT, HAT: HAT}
_RESPELLED = str.maketrans("⋅∗◻☐⋯∣∖⟶⟹⩽⩾⟂\xa0", "·×□□…|\\→⇒≤≥⊥ ", "\u2062\u2063")
_CLOSING = {"(": ")", "[": "]", "{": "}", "|": "|"}
_FUNCTION = "\u2061"

_MEANT = (
    (r"(?<!\\)%", r"\\%"),  # LaTeX would drop the rest as a comment
    (r"(\\[dt]?frac) *(\d) *(\d)(?!\d)", r"\1{\2}{\3}"),
    (r"(?<![_^])(\d,?) +(?=\d)", r"\1\\ "),  # 1 1/2 is not 11/2, and (3, 4) is not 3,4
    (r"\.\.\.|\\l?dots\b", "…"),
    ("[–—]", "-"),
    ("’", "'"),
    ("<=", "≤"),
    (">=", "≥"),
)
"""LaTeX would print these otherwise than a teacher means them."""
_TRAPS = (
    (r"([_^]|\\sqrt) *(-[\w.]+|\d[\d.]*\d)", "takes only one character after {0}; write {0}{{{1}}}"),
    (r"([_^]|\\sqrt) *\(", "needs curly brackets after {0}; write {0}{{...}}"),
    (r"\\[dt]?frac *\d{3}", "needs curly brackets in a fraction; write \\frac{{1}}{{12}}"),
    (r"(?<![\\a-z])(d?frac|sqrt|times)\b", "has {0} without its backslash; write \\{0}"),
    (
        r"[\d%}] ([a-z]{2,}) (?:\d|\\frac)",
        "would lose the spaces round {0}; write \\text{{ {0} }}",
    ),
    (r"(\\\\|\\newline)", "cannot have the line break {0}; write two formulas"),
    (r"(\\(?:(?:re)?newcommand|[gex]?def|let|begin|tag))\b", "cannot use {0}; leave it out"),
)
_KNOWN = r"use commands such as \frac{1}{2}, x^{2}, \sqrt{9}, \times, \pi and \text{cm}"


@cache
def _converter() -> Any:
    from math_core import LatexToMathML

    return LatexToMathML(fancy_error=False)


def read_latex(source: str) -> Row:
    """Return a formula's atoms. An error's message goes on from the formula as its subject."""
    from math_core import LatexError

    if len(source) > LONGEST:
        raise InputError(f"has {len(source):,} characters; shorten it to {LONGEST} or fewer")
    for pattern, message in _TRAPS:
        if found := re.search(pattern, re.sub(r"\\text\w*\{[^{}]*\}", "x", source)):
            raise InputError(message.format(*found.groups()))
    for pattern, meant in _MEANT:
        source = re.sub(pattern, meant, source)
    try:
        mathml = _converter().convert_with_local_state(source, displaystyle=False)
        return _filled(fromstring(mathml.replace("&ApplyFunction;", _FUNCTION)), 0)
    except (LatexError, ParseError, UnicodeError) as error:
        reason = re.sub(r"^\d+: |\.$", "", str(error))
        cure = _KNOWN if "Unknown" in reason else "see that each { has its }, and each command its parts"
        raise InputError(f"cannot be read ({reason[:1].lower()}{reason[1:]}); {cure}") from None


def _filled(element: Element, depth: int) -> Row:
    if depth > DEEPEST:
        raise InputError(f"has parts within parts more than {DEEPEST} deep; write it more simply")
    row = _grouped(_atoms(element, depth))
    if all(atom.kind == "space" for atom in row):
        raise InputError(r"has an empty part; fill it in, or write \square for a blank")
    return row


def _atoms(element: Element, depth: int) -> Iterator[Atom]:
    def part(at: int) -> Row:
        return _filled(element[at], depth + 1)

    tag, text = element.tag, "".join(element.itertext()).translate(_RESPELLED)
    if "color" in element.get("style", ""):
        raise InputError("cannot have a colour; leave it out")
    if tag in ("math", "mrow"):
        for child in element:
            yield from _atoms(child, depth)
    elif tag in ("mn", "mi", "mo", "mtext"):
        yield from (_token(element, word) for word in re.split("( )", text) if word)
    elif tag == "mspace":
        if width := re.match(r"\d[\d.]*", element.get("width", "")):
            yield Atom("space", THIN if float(width[0]) < 0.25 else " ")
    elif tag in ("msub", "msup", "msubsup"):
        yield from _atoms(element[0], depth)
        under, over = part(1) if "sub" in tag else (), part(-1) if "sup" in tag else ()
        # Degrees and primes are raised already.
        raised = "".join(each.text or "?" for each in over).replace("∘", "°")
        if is_raised := bool(re.fullmatch("[°′″]+[CF]?", raised)):
            yield Atom("text", raised)
        if under or not is_raised:
            yield Atom("scripts", "", under, () if is_raised else over)
    elif tag == "mfrac" and "linethickness" not in element.attrib:
        yield Atom("fraction", "", part(0), part(1))
    elif tag == "mroot":
        yield Atom("root", "", part(0), part(1))
    elif tag == "msqrt" or element.get("notation") == "box":
        inside = Element("mrow")
        inside.extend(element)
        yield Atom("root" if tag == "msqrt" else "box", "", _filled(inside, depth + 1))
    elif tag == "mover" and element[1].text in _ACCENTS:
        yield Atom("accent", _ACCENTS[element[1].text], part(0))
    elif tag == "munder" and element[1].text == UNDERLINE:
        yield Atom("accent", UNDERLINE, part(0))
    else:
        raise InputError(f"has notation that cannot be printed; {_KNOWN}")


def _token(element: Element, text: str) -> Atom:
    if re.search("[\U0001f000-\U0001faff\ufe0f⭐]", text):
        raise InputError("cannot hold an emoji; put it outside the dollar signs")
    if element.tag == "mn":
        return Atom("number", normalize("NFKC", text) if max(text) >= "\U0001d400" else text)
    if text == _FUNCTION or text.isspace():
        return Atom("function") if text == _FUNCTION else Atom("space", " ")
    if element.tag != "mtext" and len(text) == 1:
        if text in SIGNS + RELATIONS:
            return Atom("sign" if text in SIGNS else "relation", text)
        if re.match("[a-zA-Zα-ορ-ωϑϕϵ]", text) and not element.get("mathvariant"):
            return Atom("letter", text)
    return Atom("text", "".join(normalize("NFKC", each) if each >= "\U0001d400" else each for each in text))


def _grouped(atoms: Iterator[Atom]) -> Row:
    """Return the atoms with each pair of brackets, and what it holds, as one."""
    row, opened = list[Atom](), list[int]()
    for atom in atoms:
        if opened and opened[-1] < len(row) - 1 and atom == Atom("text", _CLOSING[row[opened[-1]].text]):
            at = opened.pop()
            row[at:] = [Atom("brackets", row[at].text + atom.text, _spaced(row[at + 1 :]))]
            continue
        if atom.kind == "text" and atom.text in _CLOSING:
            opened.append(len(row))
        row.append(atom)
    if len(opened) > DEEPEST or _depth(row) > 2 * DEEPEST:
        raise InputError("has too many brackets within brackets; write it more simply")
    return _spaced(row)


def _depth(row: Sequence[Atom]) -> int:
    return max((1 + _depth(atom.first + atom.second) for atom in row), default=0)


def _spaced(atoms: Sequence[Atom]) -> Row:
    """Join the parts of each number, tell a number's own sign from a sum's, and space commas and names."""
    row = list[Atom]()
    for at, atom in enumerate(atoms):
        before = next((each for each in reversed(row) if each.kind != "space"), None)
        after = atoms[at + 1] if at + 1 < len(atoms) else Atom("space")
        is_in_number = bool(row) and row[-1].kind == "number"
        if is_in_number and (
            atom.kind == "number" or (atom.text in (".", ",", THIN) and after.kind in ("number", "accent"))
        ):
            row[-1] = Atom("number", row[-1].text + atom.text)
        elif atom.kind == "sign" and (
            not before or before.kind in ("sign", "relation", "function") or before.text in (*",;([",)
        ):
            row.append(Atom("text", atom.text) if atom.text in "+−±∓" else atom)
        elif atom.kind == "text" and atom.text in ",;" and after.kind != "space":
            row += atom, Atom("space", " ")
        elif atom.kind != "function" or after.kind != "brackets":
            row.append(atom)
    # The last sign of Ca^{2+} has no term after it.
    if len(row) == 2 and row[1].kind == "sign":
        row[1] = Atom("text", row[1].text)
    return tuple(row)


def is_mixed_number(before: Atom, atom: Atom) -> bool:
    parts = (before, *atom.first, *atom.second)
    return atom.kind == "fraction" and len(parts) == 3 and all(each.text.isdecimal() for each in parts)


def typed(row: Row) -> str:
    """Return the row as a person would type it, with brackets wherever it could be misread without."""
    ends = Atom("relation")
    texts = map(_typed, (ends, *row), row, (*row[1:], ends))
    return " ".join("".join(texts).split())


def _whole(row: Row) -> str:
    is_whole = len(row) == 1 and row[0].kind != "fraction"
    return typed(row) if is_whole else f"({typed(row)})"


def _typed(before: Atom, atom: Atom, after: Atom) -> str:
    kind, text, first, second = atom
    is_followed = after.kind in ("number", "letter", "brackets", "fraction", "root")
    match kind:
        case "sign" | "relation" | "function":
            return f" {text} "
        case "brackets":
            return text[0] + typed(first) + text[1]
        case "fraction":
            is_term = all(each.kind not in ("sign", "relation", "fraction", "space") for each in first)
            fraction = f"{typed(first) if is_term else _whole(first)}/{_whole(second)}"
            if is_mixed_number(before, atom):
                return f" {fraction}" + (" " if is_followed else "")
            is_apart = before.kind in ("sign", "relation", "space", "text", "function")
            is_bare = (
                is_apart and before.text not in (*"÷:/",) and not is_followed and after.kind != "scripts"
            )
            return fraction if is_bare else f"({fraction})"
        case "scripts":
            scripts = "".join(mark + _whole(part) for mark, part in (("_", first), ("^", second)) if part)
            return scripts + (" " if after.kind in ("number", "fraction") else "")
        case "root":
            sign = {"": "√", "2": "√", "3": "∛", "4": "∜"}.get(typed(second))
            root = sign + _whole(first) if sign else f"({_whole(first)}^(1/{_whole(second)}))"
            return f"({root})" if sign and (is_followed or after.kind == "scripts") else root
        case "accent":
            return "".join(each + text for each in typed(first))
        case "box":
            return f"[{typed(first)}]"
    return text
