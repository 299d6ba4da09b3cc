"""Windows-1252 and Mac Roman, and the signs that they have been taken for something else."""

import re
from contextlib import suppress
from itertools import pairwise

# Windows passes its five unassigned bytes through, where Python's codec refuses them.
_WINDOWS = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))
_WINDOWS_BYTE = {character: byte for byte, character in enumerate(_WINDOWS)}
_STRAY = re.compile(
    r"[^\x00-\x7f\w\s’‘“”„«»–—´·•]|[¹²³¼½¾µƒ]"  # symbols that no name has
    r"|\w[„“”•«»]\w|\w[–—][a-z]|[a-z]‘(?!\w)"  # punctuation where a letter should be
    r"|[^\x00-\x7f]{4}"  # a word of nothing but accents, which is how Cyrillic or Greek comes out
)


def as_windows(data: bytes) -> str:
    return "".join(_WINDOWS[byte] for byte in data)


def likelier_western(data: bytes) -> tuple[str, str]:
    """The name and the text of the likelier of the two encodings that Excel writes in the West."""
    windows = "".join(_line_as_text(line) for line in data.splitlines(keepends=True))
    mac = data.decode("mac_roman")
    if oddities(mac) == 0 < oddities(windows):
        return "Mac Roman", mac
    return "Windows-1252", windows


def _line_as_text(line: bytes) -> str:
    """A list that was added to in a second program can change encoding from line to line."""
    with suppress(UnicodeDecodeError):
        return line.decode()
    return as_windows(line)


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
