"""The emoji of the bundled font, by character and by name."""

import re
from functools import cache

from mazebook.errors import InputError, did_you_mean
from mazebook.fonts.catalog import EMOJI, opened
from mazebook.fonts.outlines import glyph_names, glyph_path
from mazebook.geometry import Path

_MODIFIERS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
"""Presentation selectors and skin tones, which a one-colour font does not show."""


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
    """Unicode's name, with hyphens for spaces, for each emoji that the font draws."""
    from emoji import EMOJI_DATA

    have = glyph_names(EMOJI.regular)
    names: dict[str, str] = {}
    for emoji, data in EMOJI_DATA.items():
        bare = _MODIFIERS.sub("", emoji)
        if "skin_tone" not in data["en"] and (ord(bare) in have if len(bare) == 1 else _glyph(bare)):
            names.setdefault(_plain(data["en"]), bare)
    return names


def is_emoji(text: str) -> bool:
    return not text.isascii() and _glyph(text) is not None


def find_emoji(text: str) -> str:
    """The emoji that this is or names."""
    if is_emoji(text):
        return _MODIFIERS.sub("", text)
    names, name = emoji_names(), _plain(text)
    if name in names:
        return names[name]
    advice = did_you_mean(name, names) or 'search with "mazebook list WORD"'
    raise InputError(f'the bundled font has no emoji "{text}"; {advice}')


def emoji_path(emoji: str) -> Path:
    """The outline of an emoji that `find_emoji` returned."""
    return glyph_path(EMOJI.regular, _glyph(emoji))
