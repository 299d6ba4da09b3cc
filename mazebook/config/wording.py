"""The catalogue gathers every phrase of a language: those of books, of the site and of each kind."""

from collections.abc import Mapping

from mazebook.core.resources import shipped
from mazebook.core.words import read_words, section
from mazebook.kinds.registry import KINDS, maths_words, words_of


def catalogue(language: str, of_site: bool = False) -> dict[str, str]:
    """Return the phrases by their dotted names. The site's are many, so they are read only on request."""
    phrases: dict[str, str] = {}
    for folder in ("words", "site/words") if of_site else ("words",):
        phrases |= read_words(shipped("templates") / folder / f"{language}.yaml")
    for name in KINDS:
        phrases |= section(words_of(name), language)
    return phrases | section(maths_words(), language)


def words(language: str, replacements: Mapping[str, str]) -> dict[str, str]:
    """Return the phrases that books print, with a config's `wording` in place of ours."""
    return section(catalogue(language), "book") | dict(replacements)


def glossary(phrases: Mapping[str, str]) -> dict[str, str]:
    """Return a book's phrase for each of the English ones in questions of maths."""
    return {english: phrases[name] for name, english in section(maths_words(), "en.book").items()}


WORD_KEYS = tuple(words("en", {}))
"""A config's `wording` may replace these phrases."""
