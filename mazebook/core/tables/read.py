"""A table is read from a file by its content, since its ending often misleads, and is written as CSV."""

import codecs
import csv
import html
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from mazebook.core.errors import InputError, Problem, in_file, suggestion
from mazebook.core.files import read_bytes
from mazebook.core.readers import scalar
from mazebook.core.tables.rows import (
    CHOOSE_ENCODING,
    CONFIRM_TABLE,
    ENTITY,
    MAX_ROWS,
    SAVE_AGAIN,
    Row,
    Table,
    quoted,
    tidy,
    within_limits,
)
from mazebook.core.tables.workbook import read_sheets
from mazebook.core.values import parse_line

MAX_FILE_BYTES = 5_000_000
# A short Western list would often be taken for Windows-1250, Windows-1257 or Mac Roman, so they are not here.
DETECTED = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1254"),
    *("cp932", "euc_jis_2004", "gb18030", "big5hkscs", "cp949", "cp874"),
    *("cp1251", "koi8-r", "cp1253", "cp1255", "cp1256"),
)
# Excel writes Windows' extension of an encoding that people know by its older name.
_CODECS = {
    "shift-jis": "cp932",
    "sjis": "cp932",
    "gbk": "gb18030",
    "gb2312": "gb18030",
    "big5": "cp950",
    "euc-kr": "cp949",
    "euc-jp": "euc_jis_2004",
    "ansi": "cp1252",
    "mac-roman": "mac-roman",
    **{f"windows-{page}": f"cp{page}" for page in (874, *range(1250, 1259))},
}
_UNREADABLE = {
    rb"\xd0\xcf\x11\xe0": "an old Excel (.xls) or Word file, or a workbook with a password",
    rb"%PDF": "a PDF",
    rb"\x89PNG|\xff\xd8\xff": "a picture",
    rb"\x1f\x8b": "a compressed file",
}
_MARKUP = re.compile(r"\s*(<[?!]|<(html|table|meta|body|div)\b|\{\\rtf|[\[{]\s*[\"\[{])", re.IGNORECASE)
_HELD = "\x1b"
"""While cells are cut apart this stands for the semicolon of "&deg;", which separates nothing."""
_TWO_SCRIPTS = re.compile("[a-z][\u0370-\u1dff\u3040-\ud7a3]|[\u0370-\u1dff\u3040-\ud7a3][a-z]")
_GUARDED = re.compile('^="(.*)"$')
_LINE_END = re.compile("\r\r\n|\r\n|[\r\f\x85\u2028\u2029]")
_EXCEL_HINT = re.compile(r'"?sep=([^"\s]|\t)"?[,;\t]*(?=\n|$)', re.IGNORECASE)

OwnForm = Callable[[str], Sequence[Row] | None]
"""It reads a text that is no table, such as a mail's recipients, and gives None for any other."""


def read_table(
    file: Path | bytes, encoding: str | None, own_form: OwnForm, is_wanted: Callable[[Sequence[Row]], bool]
) -> Table:
    """Of a workbook, read the first sheet that `is_wanted`, or else the first."""
    data = file if isinstance(file, bytes) else read_bytes(file, file.name, MAX_FILE_BYTES)
    for start, kind in _UNREADABLE.items():
        if re.match(start, data):
            raise InputError(f"this is {kind}, which cannot be read; {SAVE_AGAIN}")
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _text_table(data, encoding, own_form)
    sheets = read_sheets(data)
    title = next((title for title, rows in sheets.items() if is_wanted(rows)), next(iter(sheets), ""))
    lines = {row.line: "\t".join(row.filled) for row in sheets.get(title, ())}
    own = own_form("\n".join(lines.get(line, "") for line in range(1, max(lines, default=0) + 1)))
    others = ", ".join(quoted(other) for other in sheets if other != title)
    note = f"only the sheet {quoted(title)} was read, not {others}; to read another, move it to the front"
    return Table(tuple(own or sheets.get(title, ())), (note,) if others else ())


def parse_encoding(name: str) -> str:
    """Return Python's codec for an encoding as people spell it."""
    with suppress(LookupError, ValueError):
        codec = codecs.lookup(_CODECS.get(re.sub("[ _]", "-", name.strip().lower()), name)).name
        # Python also has codecs that are no encodings of text files, such as "base64" and "punycode".
        if "Aa 1,\\u\n".encode(codec).decode(codec) and not re.search("escape|idna|puny|charmap", codec):
            return codec
    raise InputError(
        f'unknown encoding "{name[:60]}"; {suggestion(name[:60], ["utf-8", "utf-16", *_CODECS])}'
    )


def _checked_encoding(text: str) -> str:
    parse_encoding(name := parse_line(text))  # an unknown name is a fault of the config, not of the table
    return name


ENCODING = scalar(_checked_encoding)


def _text_table(data: bytes, encoding: str | None, own_form: OwnForm) -> Table:
    import chardet

    found = chardet.detect(data, include_encodings=DETECTED, compat_names=False)["encoding"] or "utf-8"
    # The file may have been saved again since the config named its encoding.
    codec = found if not encoding or (found.startswith("utf") and "utf" not in encoding.lower()) else encoding
    try:
        text = _LINE_END.sub("\n", data.decode(parse_encoding(codec)).rstrip("\0").removeprefix("\ufeff"))
    except UnicodeDecodeError as error:
        cure = f"remove encoding, or {SAVE_AGAIN}" if encoding else SAVE_AGAIN
        message = f"this is not a text file{f' in {codec}' if encoding else ''}, or is cut short; {cure}"
        raise InputError(Problem(message, line=data[: error.start].count(b"\n") + 1)) from None
    if re.search("[\x00-\x08\x0e-\x19\x1b]", text):
        raise InputError(f"this is not a text file; {SAVE_AGAIN}")
    text = re.sub(r"(?m)^```\w*$", "", text)  # the fences round an example are often copied with it
    if _MARKUP.match(text):
        raise InputError(f"this is a web page, rich text or a data file, not a plain list; {SAVE_AGAIN}")
    table = Table(within_limits(own)) if (own := own_form(text)) else _cells(text)
    if encoding or found.startswith(("utf", "ascii")):
        return table
    words = dict.fromkeys(word for word in re.split(r'[\s,;|"]+', text[:20_000]) if not word.isascii())
    if mixed := next(filter(_TWO_SCRIPTS.search, words), None):
        cure = f"name it, as in encoding: windows-1252, windows-1250 or mac-roman, or {SAVE_AGAIN}"
        raise InputError(
            f"this is not UTF-8, and {quoted(mixed)} shows that its encoding was guessed wrongly; "
            + in_file(cure, CHOOSE_ENCODING)
        )
    guessed = ", ".join(map(quoted, islice(words, 6)))
    cure = f"if that is wrong, name its encoding, as in encoding: windows-1250, or {SAVE_AGAIN}"
    note = f"is not UTF-8, so its encoding was guessed, which gives {guessed}; " + in_file(
        cure, CONFIRM_TABLE
    )
    return replace(table, notes=(note,), is_encoding_guessed=True)


def _cells(text: str) -> Table:
    text = ENTITY.sub(lambda found: found[0][:-1] + _HELD, text)
    if hint := _EXCEL_HINT.match(text):
        return Table(within_limits(_rows(text[hint.end() :], hint[1])), separator=hint[1])
    separator = _separator(text)
    return Table(within_limits(_rows(text, separator)), separator=separator)


def _separator(text: str) -> str:
    """Return what separates the cells.

    A comma comes last, since names, sentences and numbers have them too.
    """
    lines = [*islice(filter(str.strip, re.sub(r'"[^"]*"', "x", text).split("\n")), MAX_ROWS)]
    # A tab at either end of a line is more likely indentation than an empty cell.
    counts = {each: sum(each in line.strip() for line in lines) for each in "\t;|,"}
    if not (most := max(counts.values())):
        return "\t" if any(line.endswith("\t") for line in lines) else ","
    first = next(each for each, count in counts.items() if count * 2 > most)
    # In "Capital of France?,Paris,Lyon;Nice" the semicolon is inside the third cell.
    starts = [line.partition(first)[0] for line in lines if first in line]
    if first in ";|" and all(re.search(r",.*,", start) for start in starts):
        has_bare_commas = any(re.search(r"\D,\S|,[^\d\s]", start) for start in starts)
        return "," if has_bare_commas or counts[","] > counts[first] else first
    return first


def _rows(text: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(text).readlines()
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            source = "".join(lines[line - 1 : reader.line_num])
            if reader.line_num > line:  # left to itself, an open quote would swallow the rows below it
                list(csv.reader(io.StringIO(source), delimiter=separator, skipinitialspace=True, strict=True))
            if any(cells):
                # Exports write ="007" to keep Excel from dropping the zeros.
                unguarded = (
                    _GUARDED.sub(lambda found: found[1].replace('""', '"'), cell.strip()) for cell in cells
                )
                yield Row(line, tuple(tidy(cell.replace(_HELD, ";")) for cell in unguarded), source)
            line = reader.line_num + 1
    except csv.Error:
        message = 'a cell never ends; close or remove the quotation mark (") that opens it'
        raise InputError(Problem(message, line=line)) from None


_WOULD_CHANGE = re.compile(
    r"[=+\-@]"  # a formula
    r"|(?!(0|[1-9]\d{0,10})$)[$£€(.]?\d"  # anything but a short whole number, such as 007, 1/2 or 0.50
    r"|(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*[ -]\d"
)


def csv_bytes(rows: Iterable[Iterable[str]]) -> bytes:
    """Return UTF-8 with the mark by which Excel knows it. Each row is one line."""
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows(map(_guarded, row) for row in rows)
    return file.getvalue().encode("utf-8-sig", errors="replace")


def _guarded(cell: str) -> str:
    text = " ".join(re.sub(r"[\x00-\x1f]", " ", cell).split())
    text = ENTITY.sub(
        lambda sign: sign[0] if html.unescape(sign[0]) == sign[0] else html.escape(sign[0]), text
    )
    return '="{}"'.format(text.replace('"', '""')) if _WOULD_CHANGE.match(text) else text
