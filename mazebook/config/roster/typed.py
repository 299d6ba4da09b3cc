"""Some lists are no table, but a mail's recipients or lines that a teacher has typed."""

import re
from collections.abc import Collection, Sequence

from mazebook.config.document import key_name
from mazebook.config.roster.pupils import TYPED_LEVEL, without_bullet
from mazebook.config.roster.rows import find_header, without_titles
from mazebook.config.roster.words import NAME_ROLES, PUPIL, is_group, looks_like_name, role_of
from mazebook.core.tables import Row, Table, plain, tidy

_ADDRESS = r"""[^\s@<>()\[\],;:"]{1,64}@[^\s@<>()\[\],;:"]{1,255}"""
_RECIPIENT = re.compile(
    rf"(?<![^\s<(\[,;:])(?:[<(\[] ?(?:mailto:)?)?({_ADDRESS})(?: ?<mailto:\S+?>)? ?[>)\]]?"
)
_TO = re.compile(r"(?im)^ *(?:to|b?cc|an|à|a|para|aan|till?|кому|宛先|收件人) ?[:：]")
_OTHER_FIELD = re.compile(r"(?im)^ *(?:from|reply-to|subject|sent|date|von|betreff|de|objet|asunto) ?:.*")
_SURNAME_FIRST = re.compile(rf"(?m)^[^,;\t\d\n]{{1,100}}, [^,;\t\n]{{1,100}}<{_ADDRESS}>[,;]?$")
_TWO_IN_A_LINE = re.compile(
    rf"[^\W\d][\"']? [<(]?{_ADDRESS}\S*[,;] ?[^\t,;\n@]+ [<(\[]?\S+@|<{_ADDRESS}>[,;] "
)
_BETWEEN_NAMES = re.compile(r"\t(?:and )?|[、，]| (?=\d{1,3}[.)] )| (?:and|et|und|&) (?=[^\t]*$)")
_BIRTHDAY = re.compile(r"(?<=[^\W\d]) \(?\d{1,4}[./-]\d\d?[./-]\d{1,4}\)?$")


def recipients(text: str) -> list[Row] | None:
    """Return a row of name and address for each person, if the text is from a mail's "To:" line."""
    top = re.split("[,;\t|]", text.lstrip().partition("\n")[0])
    if "@" not in text or (len(top) > 1 and any(role_of(cell.strip('" ')) in NAME_ROLES for cell in top)):
        return None
    if not any(each.search(text[:20_000]) for each in (_TO, _TWO_IN_A_LINE, _SURNAME_FIRST)):
        return None
    commas_separate = ";" not in text and bool(re.search(r"[>)\]] ?,.*\w", text))
    text, rows, line = _TO.sub(";", _OTHER_FIELD.sub("", text)), [], 1
    pieces = _RECIPIENT.split(text)
    for before, address in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        line += before.count("\n")
        # Outlook writes `Reed, Ana <…>; …`, so a comma ends a name only after two words and outside quotes.
        if commas_separate and '"' not in before:
            before = re.sub(r"(\w \w[^,]*),", r"\1;", before)
        *others, name = (tidy(each).strip(", ").strip("\"'") for each in re.split("[;\t]", before))
        rows += [Row(line, (each, "")) for each in others] + [Row(line, (name, address))]
    return [*dict.fromkeys(row for row in rows if row.filled)]


def as_columns(table: Table, own_levels: Collection[str]) -> Sequence[Row]:
    """Put "Lee, Ann" in one cell, "Ann Lee (Red)" in two, and a line of names in a column."""
    rows: Sequence[Row] = _run_on(table.rows) or table.rows
    if table.separator == "," and _commas_belong_to_names(rows, own_levels):
        rows = [Row(row.line, (", ".join(row.filled),)) for row in rows]
    rows = _stacked(rows)
    if (
        all(len(row.filled) == 1 for row in rows)
        and len({row.cells.index(row.filled[0]) for row in rows}) > 1
    ):
        rows = [Row(row.line, (*row.filled,)) for row in rows]  # some of its lines are indented
    if any(len(row.cells) > 1 for row in rows):
        return rows
    if 2 * sum(bool(_BIRTHDAY.search(row.cells[0])) for row in rows) > len(rows):
        rows = [Row(row.line, (_BIRTHDAY.sub("", row.cells[0]),)) for row in rows]
    return _levels_apart(rows, own_levels)


def _run_on(rows: Sequence[Row]) -> list[Row]:
    """Return a row for each name of a class that is typed as one line, which may be wrapped at its commas."""
    is_wrapped = all(row.source.rstrip().endswith(",") and ", " in row.source for row in rows[:-1])
    if not (rows and is_wrapped) or find_header(rows, ()) or (len(rows) > 1 and len(rows[0].filled) < 3):
        return []
    text = "\t".join(cell for row in rows for cell in row.filled).rpartition(": ")[2]
    names = [
        without_bullet(each.strip()) for each in _BETWEEN_NAMES.split(re.sub(r"(?<=[a-z]{3})\.$", "", text))
    ]
    # Two single words are one pupil's names.
    is_class = len(names) > (1 if all(" " in name for name in names) else 2)
    return (
        [Row(rows[0].line, (name,)) for name in names]
        if is_class and all(map(looks_like_name, names))
        else []
    )


def _stacked(rows: Sequence[Row]) -> Sequence[Row]:
    """Make one list of a register that is printed in two halves, under "No, Name, No, Name"."""
    header = find_header(rows, ())
    headings = [plain(cell) for cell in header.cells] if header else []
    width = next((at for at, each in enumerate(headings) if at and each and each == headings[0]), 0)
    halves = [headings[at : at + width] for at in range(0, len(headings), width or 1)]
    # Two columns that say "Name" may be one pupil's, but not two that say "Pupil".
    is_narrow = width < 1 or (width == 1 and not re.fullmatch(PUPIL, headings[0]))
    if not header or is_narrow or any([*filter(None, each)] != [*filter(None, halves[0])] for each in halves):
        return rows
    parts = (
        Row(row.line, row.cells[at : at + width], stored=row.stored[at : at + width])
        for at in range(0, len(headings), width)
        for row in rows
        if not at or row.line > header.line
    )
    return [row for row in parts if row.filled]


def _levels_apart(rows: Sequence[Row], own_levels: Collection[str]) -> list[Row]:
    typed = {row: parts.groups() for row in rows if (parts := TYPED_LEVEL.fullmatch(row.cells[0]))}
    ends = [end for _, end in typed.values()]
    if any(key_name(end) in own_levels for end in ends):
        named = {row: cells for row, cells in typed.items() if key_name(cells[1]) in own_levels}
        return [Row(row.line, named[row]) if row in named else row for row in rows]
    if len(typed) == len(rows) and is_group(ends) and all(map(looks_like_name, ends)):
        return [Row(row.line, typed[row], stored=row.cells) for row in rows]  # a maze follows the whole line
    return list(rows)


def _commas_belong_to_names(rows: Sequence[Row], own_levels: Collection[str]) -> bool:
    """Tell "Lee, Ann" from two cells. Programs write no space after a comma that separates."""
    header = find_header(rows, ())
    body = without_titles([row for row in rows if not header or row.line > header.line], not header)
    split = [row for row in body if len(row.filled) > 1]
    if not split or not all(looks_like_name(cell) for row in split for cell in row.filled[1:]):
        return False
    if header:
        return len(header.cells) == 1
    firsts, seconds = ([row.filled[at] for row in split] for at in (0, 1))
    if any(key_name(each) in own_levels for each in seconds):
        return False
    if all(" " in each for each in firsts) and (is_group(seconds) or (len(rows) == 1 and " " in seconds[0])):
        return False
    is_typed = all(len(row.filled) == 2 and ", " in row.source for row in split)
    return is_typed and all(looks_like_name(without_bullet(each)) for each in firsts)
