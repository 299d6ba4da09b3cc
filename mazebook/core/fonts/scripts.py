"""The script that a letter belongs to, and a font to install for it."""

from unicodedata import name as character_name

_NO_SCRIPT = ("Common", "Inherited", "Unknown")
_CJK = ("Han", "Hiragana", "Katakana", "Hangul", "Bopomofo")
_NOTO_FONTS = {
    **dict.fromkeys(("Latin", "Greek", "Cyrillic"), "Noto Sans"),
    **dict.fromkeys(_CJK, "Noto Sans CJK"),
    "Nko": "Noto Sans NKo",
    "Tibetan": "Noto Serif Tibetan",
}
"""Any other script's is "Noto Sans" and its name."""


def script_of(letter: str) -> str | None:
    """None for signs and marks, which scripts share."""
    from fontTools.unicodedata import script, script_name

    name = str(script_name(script(letter), "Unknown"))
    return None if name in _NO_SCRIPT else name


def _scripts(letters: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(script_of, letters))))


def described(letters: str) -> str:
    if scripts := _scripts(letters):
        return f"the {' and '.join(scripts)} letters"
    called = character_name(letters[0], "unnamed").lower()
    more = f" and {len(letters) - 1} more" * (len(letters) > 1)
    return f'the character "{letters[0]}" (U+{ord(letters[0]):04X}, {called}){more}'


def cure(letters: str) -> str:
    if not (scripts := _scripts(letters)):
        return "install a font that has it, name one with font:, or leave it out"
    fonts = dict.fromkeys(_NOTO_FONTS.get(each, f"Noto Sans {each}") for each in scripts)
    packages = dict.fromkeys("fonts-noto-cjk" if each in _CJK else "fonts-noto-core" for each in scripts)
    return (
        f"install the free font {' and '.join(fonts)} (on Debian or Ubuntu: sudo apt install "
        f"{' '.join(packages)}), or name a font file with font:"
    )
