"""The studio speaks the browser's language, or the one that was chosen in it."""

from collections.abc import Mapping
from functools import cache

from mazebook.core.resources import shipped
from mazebook.core.words import LANGUAGES, Words, read_words


def phrases_of(language: str) -> Mapping[str, str]:
    """Return the whole file of a language, which also translates the form."""
    return read_words(shipped("templates") / "studio" / "words" / f"{language}.yaml")


@cache
def studio_words(language: str) -> Words:
    """Return the words of the studio's page and scripts. One that a language lacks is said in English."""
    own = phrases_of(language)
    return Words(language, {name: own.get(name, text) for name, text in phrases_of("en").items()})


def preferred_language(chosen: str, accepted: str) -> str:
    """Return the chosen language, or else the first of ours in a browser's Accept-Language, or English."""
    wishes = (each.partition(";")[0].partition("-")[0].strip().lower() for each in accepted.split(","))
    return next((each for each in (chosen, *wishes) if each in LANGUAGES), "en")
