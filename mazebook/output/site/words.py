"""This module picks the site's words from the catalogue: for its pages, its scripts and its help."""

from typing import NamedTuple

from jinja2 import Environment, TemplateSyntaxError

from mazebook.config.settings import Settings
from mazebook.config.wording import catalogue
from mazebook.core.errors import InputError
from mazebook.core.words import GRAMMARS, Words, section, with_changes
from mazebook.kinds.registry import KINDS, words_of

PROSE = ("help.", "lesson.", "book.how_")
"""These begin the names of the long texts, which no script needs."""


class KindHelp(NamedTuple):
    """This is the part of the Instructions page that explains how a kind is played."""

    title: str
    text: str


def site_words(templates: Environment, settings: Settings) -> Words:
    """Return the catalogue, as a theme's own file and the config's `wording` change it."""
    assert templates.loader
    everything = catalogue(settings.language, of_site=True)
    phrases = {name: text for name, text in everything.items() if not name.startswith("book.")}
    changes, file, _ = templates.loader.get_source(templates, f"site/words/{settings.language}.yaml")
    try:
        phrases = with_changes(phrases, changes)
    except InputError as error:  # It is reported like any other fault in a theme's files.
        (problem,) = error.problems
        raise TemplateSyntaxError(problem.message, problem.line or 1, filename=file) from None
    printed = {f"book.{name}": text for name, text in settings.words.items()}
    return Words(settings.language, phrases | printed)


def for_scripts(words: Words) -> dict[str, object]:
    return {
        "language": words.language,
        "capitalNouns": GRAMMARS[words.language].capital_nouns,
        "messages": {name: text for name, text in words.phrases.items() if not name.startswith(PROSE)},
    }


def kinds_help(words: Words, has_answers: bool) -> list[KindHelp]:
    """Return the help of each kind whose words have a phrase `help.TOPIC`.

    Its heading is `help.TOPIC_title`, or else the kind's name. `help.TOPIC_told` is added on a site that has
    answers, and `help.TOPIC_untold` on one that has none.
    """
    order, found = list(KINDS), []
    for kind in sorted(KINDS, key=lambda kind: _place_in_help(kind, order)):
        for topic in section(words_of(kind), "en.help"):
            if not topic.endswith(("_title", "_told", "_untold")):
                title = words.phrases.get(f"help.{topic}_title", words.say(f"kind.{kind}"))
                names = f"help.{topic}", f"help.{topic}_{'told' if has_answers else 'untold'}"
                text = " ".join(words.say(name) for name in names if name in words.phrases)
                found.append(KindHelp(title, text))
    return found


def _place_in_help(kind: str, order: list[str]) -> tuple[int, bool]:
    follows = words_of(kind).get("help_follows")
    return order.index(follows or kind), bool(follows)
