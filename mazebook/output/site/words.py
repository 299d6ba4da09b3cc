"""The site's own words in the book's language. js/page/words.js says them in the same way."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from markupsafe import Markup, escape

from mazebook.core.placeholders import filled
from mazebook.kinds.kind import Phrase


class Grammar(NamedTuple):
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
PROSE = ("help.", "lesson.", "book.how_")
"""The long texts, which no script needs."""


@dataclass(frozen=True)
class Words:
    language: str
    messages: Mapping[str, str] = field(hash=False)
    """By dotted keys."""

    def say(self, key: str, /, **values: object) -> str:
        """`count` chooses between singular and plural. A message stays text, though a value may be markup."""
        if key not in self.messages and "count" in values:
            key += ".one" if values["count"] in GRAMMARS[self.language].singular else ".other"
        if key not in self.messages:
            raise LookupError(f'the site has no words for "{key}"')
        texts = {name: self.figure(each) if isinstance(each, int) else each for name, each in values.items()}
        if any(isinstance(each, Markup) for each in values.values()):
            escaped = {name: escape(each) for name, each in texts.items()}
            return Markup(filled(str(escape(self.messages[key])), **escaped))
        return filled(self.messages[key], **texts)

    def phrase(self, phrase: Phrase) -> str:
        return self.say(phrase.key, it=self.phrase(phrase.it) if isinstance(phrase.it, Phrase) else phrase.it)

    def figure(self, value: float, decimals: int = 0) -> str:
        grammar = GRAMMARS[self.language]
        thousands = grammar.thousands if value >= grammar.grouped_from else ""
        return f"{value:,.{decimals}f}".translate({ord(","): thousands, ord("."): grammar.decimal})

    def in_sentence(self, label: str) -> str:
        return label if GRAMMARS[self.language].capital_nouns else label.lower()

    def for_scripts(self) -> dict[str, object]:
        return {
            "language": self.language,
            "capitalNouns": GRAMMARS[self.language].capital_nouns,
            "messages": {key: text for key, text in self.messages.items() if not key.startswith(PROSE)},
        }
