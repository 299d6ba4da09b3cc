"""From the bytes of a text file to its characters, with a warning where the encoding is a guess."""

import codecs
import re
from dataclasses import dataclass, replace

from mazebook.config.roster.legacy import CODECS, codec_of, readings
from mazebook.config.roster.table import quoted
from mazebook.config.roster.western import as_windows, likelier_western
from mazebook.config.roster.words import looks_like_name, role_of
from mazebook.errors import InputError, Problem

SAVE_AGAIN = 'save the list as "CSV UTF-8" or as .xlsx'
NAME_IT = f"name it, as in encoding: windows-1250, or {SAVE_AGAIN}"

# Lists that are Western do not favour another encoding so clearly, in so many words.
_CLEAR_LEAD = 1.5
_ENOUGH_WORDS = 5
# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1b]")


@dataclass(frozen=True)
class Decoded:
    text: str
    notes: tuple[str, ...] = ()
    is_western_guess: bool = False
    second_guess: "Decoded | None" = None


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    decoded = _as_named(data, encoding) if encoding else _as_found(data)
    if _BINARY.search(decoded.text):
        cure = f"remove encoding, or {SAVE_AGAIN}" if encoding else SAVE_AGAIN
        raise InputError(f"this is not a text file{f' in {encoding}' if encoding else ''}; {cure}")
    return decoded


def _as_named(data: bytes, encoding: str) -> Decoded:
    codec = codec_of(encoding)
    # The list may have been saved again since the config was written. Unicode is not met by chance.
    is_marked = data.startswith((codecs.BOM_UTF8, *(mark for mark, _ in _MARKS)))
    if not codec.startswith("utf") and (is_marked or _is_utf8(data)):
        return replace(_as_found(data), notes=(f"is in Unicode, so encoding: {encoding} was not used",))
    try:
        return Decoded(data.decode(codec).rstrip("\0"))
    except UnicodeError as error:
        line = data[: getattr(error, "start", 0)].count(b"\n") + 1
        message = f"this is not {encoding} text; remove encoding to have it detected, or {SAVE_AGAIN}"
        raise InputError(Problem(message, line=line)) from None


def _is_utf8(data: bytes) -> bool:
    # A name or two in a two-byte encoding can pass for UTF-8, but then reads as rare letters.
    text = data.decode(errors="replace")
    return not text.isascii() and not re.search("[\ufffd\u0250-\u02af\u02c0-\u02ff]", text)


def _as_found(data: bytes) -> Decoded:
    wide = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if wide is None and b"\0" in data.rstrip(b"\0"):
        wide = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
        if max(data[::2].count(0), data[1::2].count(0)) < len(data) / 40:
            raise InputError(f"this is not a text file; {SAVE_AGAIN}")
    try:
        return Decoded(data.decode(wide or "utf-8-sig").rstrip("\0"))
    except UnicodeDecodeError:
        if wide:
            raise InputError(f"this file is cut short or is not text; {SAVE_AGAIN}") from None
    return _guessed(data.removeprefix(codecs.BOM_UTF8).rstrip(b"\0"))


def _guessed(data: bytes) -> Decoded:
    """Western comes first unless it is disproved: on a short list, a detector takes Søren for Czech."""
    name, text = likelier_western(data)
    western = Decoded(text, (_guess_note(name, text),), is_western_guess=True)
    best = max(readings(data), key=lambda each: _known_headers(each.sample), default=None)
    if best is None or best.encoding == name:
        return western
    other_text = data.decode(CODECS[best.encoding], "replace")
    other = Decoded(other_text, (_guess_note(best.encoding, other_text),))
    pairs = zip(_words(text), _words(other_text), strict=False)
    differing = {ours: theirs for ours, theirs in pairs if ours != theirs and looks_like_name(theirs)}
    is_plain_1252 = text == as_windows(data)
    names = {
        word for cell in differing for word in cell.split() if word.isalpha() and word not in best.sample
    }
    is_outweighed = is_plain_1252 and len(names) >= _ENOUGH_WORDS and best.lead >= _CLEAR_LEAD
    if is_outweighed or _known_headers(other_text) > _known_headers(text):
        return other
    if differing:
        ours, theirs = map(quoted, next(iter(differing.items())))
        note = (
            f"is not UTF-8 and was read as {name}; "
            f"if {ours} should be {theirs}, set encoding: {best.encoding.lower()} or {SAVE_AGAIN}"
        )
        western = replace(western, notes=(note,))
    return replace(western, second_guess=other)


def _guess_note(name: str, text: str) -> str:
    example = "".join(f", as in {quoted(word)}" for word in _words(text)[-1:])
    return (
        f"is not UTF-8 and was read as {name}{example}; if a name looks wrong, set encoding or {SAVE_AGAIN}"
    )


def _words(text: str) -> list[str]:
    """The cells near the top that the encoding matters to."""
    return [cell.strip() for cell in re.split('[\r\n\t,;|"]', text[:20_000]) if not cell.isascii()]


def _known_headers(text: str) -> int:
    # One character is a header in too many encodings by chance.
    return sum(len(word) > 1 and bool(role_of(word)) for word in _words(text)[:20])
