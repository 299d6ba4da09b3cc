"""The encodings that came before Unicode: their names, and which of them a file is likely to be in."""

import codecs
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from mazebook.errors import InputError, suggestion

# Python's codec for each. Where Windows extends an encoding, its own is used: that is what Excel writes.
CODECS = {
    "Shift-JIS": "cp932",
    "GBK": "gb18030",
    "Big5": "cp950",
    "EUC-KR": "cp949",
    "EUC-JP": "euc_jis_2004",
    **{f"Windows-{page}": f"cp{page}" for page in (1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 874)},
    "ISO-8859-2": "iso8859-2",
    "KOI8-R": "koi8-r",
    "CP866": "cp866",
    "CP850": "cp850",
    "Mac Roman": "mac-roman",
}
_EXTENDED = {"shift_jis": "cp932", "gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950", "euc_kr": "cp949"}
_SAMPLE_BYTES = 20_000
_ONE_SCRIPT = dict.fromkeys(("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC"), "CJK")


def codec_of(encoding: str) -> str:
    """Python's codec for an encoding as people spell it."""
    spellings = {_bare(name): codec for name, codec in CODECS.items()} | {"ansi": "cp1252"}
    with suppress(LookupError, ValueError):
        codec = codecs.lookup(spellings.get(_bare(encoding), encoding)).name
        # Python also has codecs that are no encodings of text files, such as "base64" and "punycode".
        if "Aa 1,\\u\n".encode(codec).decode(codec) and not re.search("escape|idna|puny|charmap", codec):
            return _EXTENDED.get(codec, codec)
    known = ["utf-8", "utf-16", *map(str.lower, CODECS)]
    raise InputError(f'unknown encoding "{encoding[:60]}"; {suggestion(encoding[:60], known)}')


def _bare(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


@dataclass(frozen=True)
class Reading:
    encoding: str
    sample: str
    lead: float
    """How many times surer the detector is of this than of Windows-1252."""


def readings(data: bytes) -> list[Reading]:
    """The encodings that make words of the file, the likeliest first."""
    import chardet

    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())
    if len(sample) > _SAMPLE_BYTES:
        sample = sample[:_SAMPLE_BYTES].rpartition(b"\n")[0]
    # The detector knows Big5 only with its Hong Kong additions.
    names = {codec.replace("cp950", "big5hkscs"): name for name, codec in CODECS.items()}
    ranked = chardet.detect_all(sample, ignore_threshold=True, include_encodings=names, compat_names=False)
    scores = {names[each["encoding"]]: each["confidence"] for each in ranked if each["encoding"] in names}
    western = max(scores.get("Windows-1252", 0), 0.001)
    faults = {}
    for name, score in scores.items():
        with suppress(UnicodeDecodeError):
            reading = Reading(name, sample.decode(CODECS[name]), score / western)
            faults[reading] = sum(map(_is_garbled, re.split(r"[\s,;|]+", reading.sample)))
    return [reading for reading, count in faults.items() if count == min(faults.values())]


def _is_garbled(word: str) -> bool:
    """A detector weighs letters, and on a short list can prefer what no name could be."""
    if any(unicodedata.category(each) in ("Cc", "Co", "Cn") for each in word):
        return True
    return any(_cannot_follow(first, second) for first, second in pairwise(word) if not word.isascii())


def _cannot_follow(first: str, second: str) -> bool:
    if (first + second).isascii() or "№" in first + second or "°" in first + second:
        return False
    if first.isalpha() and second.isalpha():
        scripts = {_script(first), _script(second)}
        return (first.islower() and second.isupper()) or len(scripts) > 1
    letter, other = (first, second) if first.isalpha() else (second, first)
    is_sign = unicodedata.category(other)[0] == "S" or other in "¹²³¼½¾§¶†‡‰¿¡"
    return letter.isalpha() and is_sign and not other.isascii()


def _script(letter: str) -> str:
    script = unicodedata.name(letter, "?").split()[0]
    return _ONE_SCRIPT.get(script, script)
