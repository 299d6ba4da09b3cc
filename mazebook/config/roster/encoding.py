"""From the bytes of a text file to its characters, and names that an encoding has damaged."""

import codecs
import re
from contextlib import suppress
from itertools import pairwise

from mazebook.errors import InputError

SAVE_AGAIN = 'save the list as "CSV UTF-8" or as .xlsx'

# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Windows passes its five unassigned bytes through, where Python's codec refuses them.
_WINDOWS = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))
_WINDOWS_BYTE = {character: byte for byte, character in enumerate(_WINDOWS)}
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_STRAY = re.compile(
    r"[^\x00-\x7f\w\s’‘“”„«»–—´·•]|[¹²³¼½¾µƒ]"  # symbols that no name has
    r"|\w[„“”•«»]\w|\w[–—][a-z]|[a-z]‘(?!\w)"  # punctuation where a letter should be
    r"|[^\x00-\x7f]{4}"  # a word of nothing but accents, which is how Cyrillic or Greek comes out
)


def decode(data: bytes) -> tuple[str, str | None]:
    """The text, and the name of its encoding if that had to be guessed."""
    wide = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if wide is None and b"\0" in data.rstrip(b"\0"):
        wide = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
        if max(data[::2].count(0), data[1::2].count(0)) < len(data) / 40:
            raise InputError(f"this is not a text file; {SAVE_AGAIN}")
    guess = None
    try:
        text = data.decode(wide or "utf-8-sig")
    except UnicodeDecodeError:
        if wide:
            raise InputError(f"this file is cut short or is not text; {SAVE_AGAIN}") from None
        guess, text = _likeliest(data.removeprefix(codecs.BOM_UTF8))
    text = text.rstrip("\0")
    if _BINARY.search(text):
        raise InputError(f"this is not a text file; {SAVE_AGAIN}")
    return text, guess


def _likeliest(data: bytes) -> tuple[str, str]:
    # A list is too short for a statistical detector, and these two are what Excel writes.
    windows = "".join(_line_as_text(line) for line in data.splitlines(keepends=True))
    mac = data.decode("mac_roman")
    if oddities(mac) == 0 < oddities(windows):
        return "Mac Roman", mac
    return "Windows-1252", windows


def _line_as_text(line: bytes) -> str:
    """A list that was added to in a second program can change encoding from line to line."""
    with suppress(UnicodeDecodeError):
        return line.decode()
    return "".join(_WINDOWS[byte] for byte in line)


def oddities(text: str) -> int:
    """How many signs there are that `text` was read in the wrong one-byte encoding."""
    capitals = sum(
        first.islower() and second.isupper() and not second.isascii() for first, second in pairwise(text)
    )
    return capitals + len(_STRAY.findall(text))


def repaired(text: str) -> str:
    """Undo "ZoÃ«": UTF-8 that some program read as Windows-1252 and saved again."""
    if "Ã" in text or "Å" in text or "Ä" in text or "Ð" in text or "â€" in text:
        with suppress(KeyError, UnicodeDecodeError):
            return bytes(_WINDOWS_BYTE[character] for character in text).decode()
    return text
