"""The studio's form is made from the keys' declarations, and sent to its page as data.

A key declares its English. In templates/studio/words/ another language translates the key at a path such as
`entry.markers` or `settings.cover.blurb` with the phrases PATH.label, PATH.help, PATH.example,
PATH.choice.NAME and PATH.part.NAME. Keys share those under `choice` and `part` at the top of the file.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from textwrap import shorten
from typing import Any

from mazebook.app.studio.words import phrases_of
from mazebook.config.entry import KIND_OPTIONS, WITH_WALLS, Entry, keys_of
from mazebook.config.settings import Settings
from mazebook.config.upgrade import EARLIER_DEFAULTS
from mazebook.config.wording import catalogue
from mazebook.core.keys import Key
from mazebook.kinds.registry import KINDS, implying_key
from mazebook.maze.making import carving

LONGEST_LABEL = 48
_IN_CATALOGUE = {"kind": "kind", "grid": "grid", "shape": "shape", "picture": "shape", "difficulty": "book"}
"""Books and the gallery have words for the choices of these keys already, under these headings."""
_TABLE_WORDS = ("title", "invitation", "sources", "aside", "readHeading")


class Translator:
    """A translator gives the form's words in one language, and notes which phrases it used and missed."""

    def __init__(self, language: str) -> None:
        self._phrases = (
            {} if language == "en" else catalogue(language, of_site=True) | {**phrases_of(language)}
        )
        self.used: set[str] = set()
        self.missing: dict[str, str] = {}
        """This has the English of each phrase that the language lacks, by the phrase's name."""

    def found(self, *names: str) -> str:
        """Return the first of these phrases that the language has, or nothing."""
        name = next((each for each in names if each in self._phrases), "")
        self.used.add(name)
        return self._phrases.get(name, "")

    def translated(self, english: str, *names: str) -> str:
        """Return the first of these phrases that the language has, or else the English."""
        if not (text := self.found(*names)) and english and not re.fullmatch(r"A?\d.*", english):
            self.missing[names[0]] = english
        return text or english


@cache
def form(language: str = "en") -> dict[str, Any]:
    return form_by(Translator(language))


def form_by(translator: Translator) -> dict[str, Any]:
    return {
        "book": [*_tabs("settings", Settings.KEYS, translator)],
        "entry": [*_tabs("entry", Entry.KEYS, translator)],
        "kinds": {
            name: {
                "title": _choice("entry.kind", name, Entry.kind, translator),
                "keys": keys_of(name),
                "impliedBy": implying_key(name),
            }
            for name in KINDS
        },
        "earlierDefaults": EARLIER_DEFAULTS,
        "roads": {
            "withWalls": sorted(WITH_WALLS),
            "leastSide": carving.LEAST_ROADS,
            "places": [carving.FEWEST_PLACES, carving.MOST_PLACES],
            "mostEffort": carving.MOST_ROAD_EFFORT,
        },
    }


def _tabs(scope: str, keys: Mapping[str, Key[Any]], translator: Translator) -> Iterator[dict[str, Any]]:
    tabs: dict[str, list[dict[str, Any]]] = {}
    for name, key in keys.items():
        tab = (Entry.kind if name in KIND_OPTIONS else key).form.tab
        tabs.setdefault(tab, []).append(_field(f"{scope}.{name}", key, translator))
    for title, fields in tabs.items():
        yield {"title": translator.translated(title, f"tab.{title}"), "fields": fields}


def _field(path: str, key: Key[Any], translator: Translator) -> dict[str, Any]:
    field = key.form
    label, example = _label_and_example(path, key, translator)
    return {
        "key": path.rpartition(".")[2],
        "label": label,
        "help": translator.translated(key.help, f"{path}.help"),
        "default": key.default or "",
        "control": field.control or _control(key),
        "names": [
            {"value": each, "label": _choice(path, each, key, translator)}
            for each in dict.fromkeys([*field.first, *key.reader.names, *field.labels])
            if each not in field.never
        ],
        "listed": key.reader.listed not in ("", "fixed"),
        "parts": [_field(f"{path}.{name}", part, translator) for name, part in key.reader.parts.items()],
        "example": example,
        "needs": field.needs,
        "takes": field.takes,
        "mainPart": field.main_part,
        "group": field.group,
        "clearsDependents": field.clears_dependents,
        "isOpen": field.is_open,
        "isHalf": field.is_half,
        "isHidden": field.is_hidden,
        "table": field.table and _table(path, field.table, translator),
        "ages": field.ages,
        "followsBook": key.follows_book,
        "wholeClass": key.whole_class,
        "suitsOwnPage": key.suits_own_page,
    }


def _control(key: Key[Any]) -> str:
    if key.reader.names:
        return "swatch" if key.form.swatch or "world" in key.form.takes else "choice"
    return "" if key.reader.plain == "keys only" else key.reader.plain


def _label_and_example(path: str, key: Key[Any], translator: Translator) -> tuple[str, str]:
    owner, _, name = path.rpartition(".")
    # A printed phrase is known by its own words, which the catalogue has in every language.
    if owner == "settings.wording" and (phrase := translator.found(f"book.{name}")):
        return shorten(phrase, LONGEST_LABEL, placeholder="…"), phrase
    label = key.form.label or _worded(name)
    if not key.form.is_hidden:
        names = (f"{owner}.part.{name}", f"part.{name}") if "." in owner else (f"{path}.label",)
        label = translator.translated(label, *names)
    return label, translator.found(f"{path}.example") or key.form.example


def _choice(path: str, name: str, key: Key[Any], translator: Translator) -> str:
    """Return what the form calls one of the names that a key offers."""
    heading = _IN_CATALOGUE.get(path.removeprefix("entry."))
    shared = f"{heading}.{name}" if heading else f"choice.{name}"
    return translator.translated(key.form.labels.get(name) or _worded(name), f"{path}.choice.{name}", shared)


def _table(path: str, table: Mapping[str, Any], translator: Translator) -> dict[str, Any]:
    words = {name: translator.translated(table[name], f"{path}.table.{name}") for name in _TABLE_WORDS}
    roles = {
        name: translator.translated(text, f"{path}.role.{name}") for name, text in table["roles"].items()
    }
    examples = translator.translated(" | ".join(table["examples"]), f"{path}.table.examples")
    return {**table, **words, "roles": roles, "examples": examples.split(" | ")}


def _worded(name: str) -> str:
    return {"true": "Yes", "false": "No"}.get(name) or name.replace("_", " ").replace("-", " ").capitalize()
