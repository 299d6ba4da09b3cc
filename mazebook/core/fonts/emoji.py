"""The bundled font's emoji are found by character, by name and by keyword."""

import re
from difflib import get_close_matches
from functools import cache

from mazebook.core.errors import InputError
from mazebook.core.fonts.catalog import EMOJI, FILES, opened
from mazebook.core.fonts.outlines import glyph_names, glyph_path
from mazebook.core.geometry import Path

MOST_OFFERED = 4
LONGEST_NAME = 100
_MODIFIERS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
"""A one-colour font does not show these presentation selectors and skin tones."""


@cache
def _ligatures() -> dict[tuple[str, ...], str]:
    lookups = opened(EMOJI.regular)["GSUB"].table.LookupList.Lookup
    return {
        (first, *ligature.Component): ligature.LigGlyph
        for lookup in lookups
        for table in lookup.SubTable
        for first, ligatures in getattr(table, "ligatures", {}).items()
        for ligature in ligatures
    }


def _glyph(emoji: str) -> str | None:
    glyphs = tuple(glyph_names(EMOJI.regular).get(ord(each), "") for each in _MODIFIERS.sub("", emoji))
    if len(glyphs) != 1:
        return _ligatures().get(glyphs)
    drawn = glyphs[0] and not emoji.isascii() and glyph_path(EMOJI.regular, glyphs[0]).ops
    return glyphs[0] if drawn else None


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.lower().replace("’", "").replace("'", "")).strip("-")


@cache
def emoji_names() -> dict[str, str]:
    """Return each emoji that the font draws, under Unicode's name with hyphens for spaces."""
    from emoji import EMOJI_DATA

    have = glyph_names(EMOJI.regular)
    names: dict[str, str] = {}
    for emoji, data in EMOJI_DATA.items():
        bare = _MODIFIERS.sub("", emoji)
        if "skin_tone" not in data["en"] and (ord(bare) in have if len(bare) == 1 else _glyph(bare)):
            names.setdefault(_plain(data["en"]), bare)
    return names


@cache
def _keywords() -> dict[str, set[str]]:
    """Return, for each emoji's name, the words of that name and those that people look for it by."""
    lines = (FILES / "emoji-keywords.tsv").read_text("utf-8").splitlines()
    listed = dict(line.split("\t") for line in lines if not line.startswith("# "))
    return {name: {*name.split("-"), *listed.get(emoji, "").split()} for name, emoji in emoji_names().items()}


def search_emoji(query: str, whole_words: bool = False) -> dict[str, str]:
    """Return names and their emoji, best first. Each word of the query is a keyword or a part of the name."""
    names, whole = emoji_names(), _plain(query)
    if is_emoji(query.strip()):
        return {name: emoji for name, emoji in names.items() if emoji == _MODIFIERS.sub("", query.strip())}
    if query.strip() and not whole:
        return {}

    def distance(word: str, name: str) -> int | None:
        if _singular(word) in name.split("-"):
            return 0
        return 1 if _singular(word) in _keywords()[name] else 2 if word in name and not whole_words else None

    ranks = {}
    for name in names:
        distances = [distance(word, name) for word in whole.split("-")]
        if None not in distances:
            ranks[name] = name != whole, sum(filter(None, distances)), name.count("-") if whole else 0, name
    return {name: names[name] for name in sorted(ranks, key=ranks.__getitem__)}


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset().union(*_keywords().values())


@cache
def _singular(word: str) -> str:
    """Return the word's singular, unless some emoji goes by the word itself."""
    forms = word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)
    return next((form for form in forms if form in _vocabulary()), word)


def offered_emoji(text: str, may_be_misspelt: bool = True) -> list[str]:
    """Return the few names that an error should offer for this text."""
    if len(text) > LONGEST_NAME:
        return []
    found = search_emoji(text, whole_words=True)
    if not found and may_be_misspelt:
        # Among thousands of words one is always faintly alike, so the likeness must be close.
        nearest = get_close_matches(_plain(text), sorted({*emoji_names(), *_vocabulary()}), 1, 0.8)
        found = search_emoji(nearest[0], whole_words=True) if nearest else {}
    return list(found)[:MOST_OFFERED]


def is_emoji(text: str) -> bool:
    return not text.isascii() and _glyph(text) is not None


def find_emoji(text: str) -> str:
    """Return the emoji that the text is or names."""
    if is_emoji(text):
        return _MODIFIERS.sub("", text)
    names, name = emoji_names(), _plain(text)
    if name in names:
        return names[name]
    offers = " or ".join(f'"{each}"' for each in offered_emoji(text))
    advice = f"did you mean {offers}?" if offers else 'search with "mazebook list WORD"'
    raise InputError(f'the bundled font has no emoji "{text}"; {advice}')


def emoji_path(emoji: str) -> Path:
    """Return the outline of an emoji that `find_emoji` gave."""
    return glyph_path(EMOJI.regular, _glyph(emoji))
