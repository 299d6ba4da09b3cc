"""The studio shows each problem and warning beside the field that mends it."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from mazebook.app.studio.form_words import in_form_words
from mazebook.config.document import Location, location_of
from mazebook.core.errors import (
    InputError,
    MazebookError,
    Problem,
)
from mazebook.output.proof.rules import Finding
from mazebook.output.proof.run import STAND_IN

_MENDED_AT = {
    "build": (),
    "credit": ("front_matter",),
    "page-count": ("print",),
    "blank-pages": ("single_sided",),
    "barcode": ("isbn",),
    "barcode-area": ("cover", "blurb"),
    "cover-size": ("cover", "spine"),
    "shop-size": ("outputs",),
    "spine-text": ("cover", "spine"),
}
"""Each of these rules of the proof is mended in the field at this place."""


def problems_of(error: MazebookError) -> tuple[Problem, ...]:
    return error.problems if isinstance(error, InputError) else (Problem(str(error)),)


def _texts(data: Any, place: Location = ()) -> Iterator[tuple[str, Location]]:
    if isinstance(data, str):
        yield data, place
    elif data:
        for key, each in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _texts(each, (*place, key))


def remarks(problems: Iterable[Problem], severity: str, config: Path, data: Any) -> list[dict[str, Any]]:
    """Return problems with their places in the config. `worded` then suits their messages to a tab.

    A problem with a class list or a picture stands at the key that names the file.
    """
    named = dict(reversed([*_texts(data)]))
    found = []
    for each in dict.fromkeys(problems):
        if each.file == str(config):
            place = location_of(each.key or "")
            message = each.message if place or not each.line else f"line {each.line}: " + each.message
            if place == ("print",) and message.startswith('"'):
                place = named.get(message.split('"')[1], place)
        else:
            message = str(each)
            place = named.get(each.file or message.partition(": ")[0], ())
        found.append({"severity": severity, "path": place, "message": message, "printed": str(each)})
    return found


def worded(found: Iterable[dict[str, Any]], language: str) -> list[dict[str, Any]]:
    """Return remarks or findings with the labels that the form has in this language."""
    return [each | {"message": in_form_words(each["message"], language)} for each in found]


def place_of(finding: Finding, data: Any) -> Location | None:
    """Return the place in the config that mends a finding of the proof, or None if it is about a page."""
    if finding.rule == "placeholder":
        places = (place for text, place in _texts(data) if STAND_IN.lower() in text.lower())
        return next((place for place in places if str(place[-1]) in finding.message.split()), ())
    return _MENDED_AT.get(finding.rule)
