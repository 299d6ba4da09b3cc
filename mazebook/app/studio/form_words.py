"""Messages tell people what to write in a file. Beside a form, they should name its fields instead."""

import re
from functools import cache
from typing import Any

from mazebook.app.studio.form import form

_REWORDED = {
    r"\. It can use .*": "",
    r"the first rows were understood as .*": "open the list and confirm its table",
    r"if that is wrong, (set name_column|name its encoding).*": "open the list and confirm its table",
    r"name (it|the file's encoding), as in encoding: .*": "choose its encoding above the list’s table",
    r"if it is a header, set name_column.*": "open the list and confirm its table",
    r"use .*, or name them, as in levels: .*": "open the list and choose Level above it",
    r"or add it under levels:": "or open the list to add it",
    r'start a new entry with "- "': "remove this, and add an entry for them",
    r'( under "pages:",)? such as "- count: 10"': "",
    r"add site: \{url: .*": "fill in “Its address”",
    r"; write, for example, items: .*": "; put one on each line",
    r"give both lists, as in .*": "fill in both lists",
    r"this is not one rule; write one of .*": "fill in a rule as well, or leave this empty",
    r'for no trail write trail: ""': "for no word, empty the field",
}


@cache
def _fields() -> dict[str, Any]:
    """Parts only where their keys cannot be ordinary words."""
    keys = [field for section in (*form()["entry"], *form()["book"]) for field in section["fields"]]
    parts = [part for field in keys for part in field["parts"] if "_" in part["key"]]
    return {field["key"]: field for field in (*parts, *keys)}


def _label(key: str) -> str:
    return f"“{_fields()[key]['label']}”"


def _choice(key: str, value: str) -> str:
    return next((each["label"] for each in _fields()[key]["names"] if each["value"] == value), value)


def in_form_words(message: str) -> str:
    for pattern, words in _REWORDED.items():
        message = re.sub(pattern, words, message)
    key = f"({'|'.join(_fields())})"
    for pattern, reword in {
        rf'add (?:a line such as "{key}: [^"]+"|{key}: \S+$)': lambda m: f"fill in {_label(m[1] or m[2])}",
        rf"add {key} to the book": lambda m: f"fill in {_label(m[1])} for the book",
        rf'(?:add|write|use) "{key}: ([\w-]+)"': lambda m: f"set {_label(m[1])} to {_choice(m[1], m[2])}",
        rf'"{key}: ([\w-]+)"': lambda m: f"“{_fields()[m[1]]['label']}: {_choice(m[1], m[2])}”",
        rf'(?<=cannot use )"{key}"': lambda m: _label(m[1]),
        # Not one in quotes or braces, which is the user's own text.
        rf"(?<= )(?=[a-z]+_){key}(?=[ ,;]|$)": lambda m: _label(m[1]),
    }.items():
        message = re.sub(pattern, reword, message)
    return message
