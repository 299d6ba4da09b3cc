"""Pupils pasted from a mail's To: line, where any number share a line and none has a column."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from email.errors import HeaderParseError
from email.header import decode_header, make_header

from mazebook.config.roster.table import Row, Table, quoted, tidy
from mazebook.config.roster.words import NAME_ROLES, looks_like_name, role_of

_ADDRESS = r"""[^\s@<>()\[\],;:"]{1,64}@[^\s@<>()\[\],;:"]{1,255}"""
_ENCLOSED = rf"[<(\[] ?(?:mailto:)?({_ADDRESS})(?: ?<mailto:{_ADDRESS}>)? ?[>)\]]"
_PIECES = re.compile(rf'"(?:[^"\\]|\\.){{0,200}}"|{_ENCLOSED}|({_ADDRESS})|[,;\t]|.')
_TO = re.compile(r"\s*(?:to|b?cc|an|à|a|para|aan|till?|кому|宛先|收件人) ?[:：]", re.IGNORECASE)
_OTHER_FIELD = re.compile(r"\s*(?:from|reply-to|subject|sent|date|von|betreff|de|objet|asunto) ?:", re.I)
_SURNAME_FIRST = re.compile(rf"[^,;\t\d]{{1,100}}, [^,;\t]{{1,100}}{_ENCLOSED}[,;]?")


def read_addresses(lines: Sequence[Row]) -> Table | None:
    """A row of name and address for each person, unless these lines, of one cell each, are something else."""
    if not any("@" in row.cells[0] for row in lines) or _is_table_header(lines[0].cells[0]):
        return None
    rows, notes, is_mail = [], [], False
    for line, text in _unwrapped(lines):
        if _OTHER_FIELD.match(text):
            notes.append(f"line {line} is no list of recipients and was left out: {quoted(text.strip())}")
            continue
        field = _TO.match(text)
        people = list(_people(text[field.end() :] if field else text))
        if not field and any(not address and not looks_like_name(name) for name, address in people):
            if "@" in text:
                return None
            people = [(tidy(text), "")]
        is_mail = is_mail or bool(field) or _is_recipients(text, people, len(lines) == 1)
        rows += [Row(line, person) for person in people]
    return Table(tuple(rows), tuple(notes)) if is_mail else None


def _is_table_header(text: str) -> bool:
    cells = [cell.strip('" ') for cell in re.split("[,;\t|]", text)]
    return len(cells) > 1 and "@" not in text and any(role_of(cell) in NAME_ROLES for cell in cells)


def _is_recipients(text: str, people: list[tuple[str, str]], is_only_line: bool) -> bool:
    """A table's row has addresses too, but in cells of their own."""
    if not re.search(_ENCLOSED, text):
        follow_names = re.findall(rf"[^\W\d] {_ADDRESS}", text)
        return len(people) > 1 and (len(follow_names) > 1 or not any(name for name, _ in people))
    if is_only_line and len(people) > 1:
        return True
    return sum(bool(address) for _, address in people) > 1 or bool(_SURNAME_FIRST.fullmatch(text.strip()))


def _unwrapped(lines: Sequence[Row]) -> list[tuple[int, str]]:
    """A long list is wrapped at any space, even inside a name."""
    joined: list[tuple[int, str]] = []
    before = ""
    for row in lines:
        text = row.cells[0]
        is_field = _TO.match(text) or _OTHER_FIELD.match(text)
        is_cut = re.search(r">[,;] [^@;]*[^\s@;]\s*$", before[-200:]) or text.lstrip().startswith("<")
        if is_cut and joined and not is_field and "@" in text and not before.rstrip().endswith(">"):
            joined[-1] = (joined[-1][0], f"{joined[-1][1]} {text.strip()}")
        else:
            joined.append((row.line, text))
        before = text
    return joined


def _people(text: str) -> Iterator[tuple[str, str]]:
    """Outlook writes `Reed, Ana <…>; …` without quotes, so a comma alone does not end a name."""
    commas_separate = ";" not in text and bool(re.search(r"[>)\]] ?,.*\w", text))
    name = ""
    for piece in _PIECES.finditer(text + ";"):
        address = piece[1] or piece[2] or ""
        ends = piece[0] in ";\t" or (piece[0] == "," and commas_separate and " " in name.strip())
        if not (address or ends):
            name += piece[0]
            continue
        if (name := _display_name(name)) or address:
            yield ("" if "@" in name else name), address or (name if "@" in name else "")
        name = ""


def _display_name(text: str) -> str:
    name = text.strip(", \xa0")
    if "=?" in name:
        with suppress(HeaderParseError, LookupError, ValueError):
            name = str(make_header(decode_header(name)))
    if name.startswith('"') and name.endswith('"'):
        name = re.sub(r"\\(.)", r"\1", name[1:-1])
    return tidy(name)
