"""Maths is made up in English and in euros, and then printed with a book's own signs and words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from mazebook.core.errors import InputError
from mazebook.core.keys import Field, Key
from mazebook.core.readers import mapping_of, scalar
from mazebook.core.values import parse_line, parse_name


@dataclass(frozen=True)
class Signs:
    language: str = "en"
    decimal: str = "."
    times: str = "×"
    divide: str = "÷"
    currency: str = "$"
    words: tuple[tuple[str, str], ...] = ()
    """Each of these English words is printed as the one beside it."""

    def printed(self, label: str) -> str:
        return _printed(self, label)

    def money(self, amount: str) -> str:
        if self.language in ("fr", "de") or (self.language, self.currency) == ("es", "€"):
            return f"{amount}\xa0{self.currency}"
        return self.currency + ("\xa0" if len(self.currency.strip("$")) > 1 else "") + amount

    def cents(self, amount: str) -> str:
        """Write an amount in the currency's small coin, or else as hundredths of the large one."""
        euro_cent = {"en": "c", "fr": "\xa0c"}.get(self.language, "\xa0ct")
        coin = {"$": "¢", "£": "p", "€": euro_cent}.get(self.currency)
        return amount + coin if coin else self.money("{}.{:02}".format(*divmod(int(amount), 100)))


_USUAL = {
    "en": Signs(),
    "es": Signs("es", ",", "×", ":", "€"),
    "fr": Signs("fr", ",", "×", "÷", "€"),
    "de": Signs("de", ",", "·", ":", "€"),
}


def signs_for(language: str, chosen: Mapping[str, Any], words: Mapping[str, str]) -> Signs:
    """Return a language's signs, with those that a config has chosen. `words` translates the English."""
    changed = sorted((each for each in words.items() if each[0] != each[1]), key=lambda each: -len(each[0]))
    return replace(_USUAL[language], **chosen, words=tuple(changed))


@lru_cache(maxsize=4096)
def _printed(signs: Signs, label: str) -> str:
    if label.startswith("["):
        return label
    label = re.sub(r"€([\d.]+)", lambda found: signs.money(found[1]), label)
    label = re.sub(r"(\d+)¢", lambda found: signs.cents(found[1]), label)
    if signs.language != "en":
        label = label.replace("%", "\xa0%")
    if signs.language == "fr":
        label = re.sub(r"(?<=\d):(?=\d)", "\xa0h\xa0", label)
    label = (
        re.sub(r"(?<=\d)\.(?=\d)", signs.decimal, label).replace("×", signs.times).replace("÷", signs.divide)
    )
    if words := dict(signs.words):
        label = re.sub(rf"\b({'|'.join(map(re.escape, words))})(?!\w)", lambda found: words[found[1]], label)
    return label


def _sign(what: str, label: str, signs: Mapping[str, str]) -> Key[str]:
    def parse(text: str) -> str:
        return text.strip() if text.strip() in signs.values() else signs[parse_name(text, what, signs)]

    labels = {name: f"{name.capitalize()} ({sign})" for name, sign in signs.items()}
    return Key(scalar(parse, signs), form=Field(label, labels=labels, is_half=True))


def _parse_currency(text: str) -> str:
    if not re.fullmatch(r"[^\W\d_]{1,3}[.$]?|[$¢-¥฿₠-₿]", sign := parse_line(text)):
        raise InputError(f'"{text[:40]}" is not a currency; write a sign such as £, or up to three letters')
    return sign


read_signs = mapping_of(
    {
        "decimal": _sign("decimal mark", "Decimal mark", {"point": ".", "comma": ","}),
        "currency": Key(scalar(_parse_currency), form=Field(example="£", is_half=True)),
        "times": _sign("sign for times", "Times", {"cross": "×", "dot": "·"}),
        "divide": _sign("sign for divide", "Divide", {"obelus": "÷", "colon": ":"}),
    }
)
