"""Printed words may hold marks such as {name}, which are filled in."""

import re
from unicodedata import normalize

MARK = re.compile(r"\{([^{}\n]{1,60})\}")


def mark_name(text: str) -> str:
    """Return the name that a mark goes by. {Spelling word} and {spelling_word} are one mark."""
    return re.sub(r"[\s-]+", "_", normalize("NFC", text).strip().lower())


def marks_in(text: str) -> set[str]:
    return set(map(mark_name, MARK.findall(text)))


def filled(text: str, /, **values: object) -> str:
    """Replace `{name}` and its like. Other braces are the user's text and stay."""
    return MARK.sub(lambda found: str(values.get(mark_name(found[1]), found[0])), text)
