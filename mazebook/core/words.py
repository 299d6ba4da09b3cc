"""This module reads files of words, and says their phrases with a language's plurals and numbers.

A file of words is YAML. Each phrase in it has a dotted name, such as `game.hint`, and may hold marks in
braces that are filled in. The site's js/page/words.js says phrases in the same way.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from markupsafe import Markup, escape

from mazebook.core.errors import InputError, Problem, did_you_mean
from mazebook.core.placeholders import filled, marks_in

LANGUAGES = {"en": "English", "es": "Spanish", "fr": "French", "de": "German"}
DEEPEST_NAME = 3
"""A phrase's name has at most this many parts."""


class Grammar(NamedTuple):
    """A grammar says how a language writes numbers and nouns. It must agree with a browser's `Intl`."""

    thousands: str
    decimal: str
    grouped_from: int = 1000
    singular: tuple[int, ...] = (1,)
    capital_nouns: bool = False


GRAMMARS = {
    "en": Grammar(",", "."),
    "es": Grammar(".", ",", grouped_from=10_000),
    "fr": Grammar("\u202f", ",", singular=(0, 1)),
    "de": Grammar(".", ",", capital_nouns=True),
}


class Phrase(NamedTuple):
    """This names a phrase that will be said later, when the language is known."""

    name: str
    it: "str | Phrase" = ""
    """This takes the place of the mark {it}."""


@dataclass(frozen=True)
class Words:
    """The words of one language are its phrases, by their dotted names."""

    language: str
    phrases: Mapping[str, str] = field(hash=False)

    def say(self, name: str, /, **values: object) -> str:
        """Return a phrase with its marks filled in. A `count` chooses between singular and plural.

        The phrase itself is always text, though a value may be markup.
        """
        if name not in self.phrases and "count" in values:
            name += ".one" if values["count"] in GRAMMARS[self.language].singular else ".other"
        if name not in self.phrases:
            raise LookupError(f'the site has no words for "{name}"')
        texts = {mark: self.figure(each) if isinstance(each, int) else each for mark, each in values.items()}
        if any(isinstance(each, Markup) for each in values.values()):
            escaped = {mark: escape(each) for mark, each in texts.items()}
            return Markup(filled(str(escape(self.phrases[name])), **escaped))
        return filled(self.phrases[name], **texts)

    def phrase(self, phrase: Phrase) -> str:
        it = self.phrase(phrase.it) if isinstance(phrase.it, Phrase) else phrase.it
        return self.say(phrase.name, it=it)

    def figure(self, value: float, decimals: int = 0) -> str:
        """Return a number as the language writes it."""
        grammar = GRAMMARS[self.language]
        thousands = grammar.thousands if value >= grammar.grouped_from else ""
        return f"{value:,.{decimals}f}".translate({ord(","): thousands, ord("."): grammar.decimal})

    def in_sentence(self, label: str) -> str:
        """Return a label as it stands in the middle of a sentence."""
        return label if GRAMMARS[self.language].capital_nouns else label.lower()


def section(phrases: Mapping[str, str], heading: str) -> dict[str, str]:
    """Return the phrases under a heading, such as `book`, without the heading in their names."""
    start = f"{heading}."
    return {name.removeprefix(start): text for name, text in phrases.items() if name.startswith(start)}


@cache
def read_words(file: Path) -> Mapping[str, str]:
    """Return the phrases of one of mazebook's own files."""
    return {name: text for name, text, _ in _parsed(file.read_text("utf-8"))}


def with_changes(phrases: Mapping[str, str], changes: str) -> dict[str, str]:
    """Return the phrases as a user's own file of words changes them. That need hold only a few."""
    changed = dict(phrases)
    for name, text, line in _parsed(changes):
        if name not in phrases:
            cure = did_you_mean(name, phrases) or "the keys are those of mazebook's own words/en.yaml"
            raise InputError(Problem(f'unknown key "{name}"; {cure}', line=line))
        if unknown := sorted(marks_in(text) - marks_in(phrases[name])):
            raise InputError(Problem(f'"{name}" has nothing to put in {{{unknown[0]}}}', line=line))
        changed[name] = text
    return changed


@lru_cache(maxsize=8)
def _parsed(text: str) -> tuple[tuple[str, str, int], ...]:
    """Return the name, the text and the line of each phrase. Numbers and the like stay text."""
    try:
        root = yaml.compose(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        what = "this is not YAML, in which words with a colon or a brace need quotes"
        raise InputError(Problem(what, line=mark.line + 1 if mark else 1)) from None
    return tuple(_leaves(root, ())) if root else ()


def _leaves(node: Any, path: tuple[str, ...]) -> Iterator[tuple[str, str, int]]:
    line = node.start_mark.line + 1
    if isinstance(node, yaml.ScalarNode):
        yield ".".join(path), node.value, line
    elif isinstance(node, yaml.MappingNode) and len(path) < DEEPEST_NAME:
        for name, value in node.value:
            yield from _leaves(value, (*path, str(name.value)))
    else:
        raise InputError(Problem(f'"{".".join(path)}" must be a line of words', line=line))
