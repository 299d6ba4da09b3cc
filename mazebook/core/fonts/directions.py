"""Which way each character of a line runs, and the order in which its runs are seen.

This is the part of Unicode's bidirectional algorithm that a few words need: letters, numbers and
the signs between them. Embedding codes and the pairing of brackets are left out. Unlike the standard,
it keeps a whole sum left to right.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from mazebook.core.fonts.catalog import has_property

_CLASSES = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1", "CS": ",", "ES": ",", "ET": "%", "NSM": "m"}
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_VALUE = r"(?:[$£€₪]?\d+(?:[.,٫]\d+)*[a-zπ]?|(?<![A-Za-z])[a-zπ](?![A-Za-z])|[½⅓⅔¼¾?؟□☐]|_+)"
_TERM = rf"(?:\(|√|(?<![^\W\d])[-−])*{_VALUE}[)%°²³]*"
_SUM = re.compile(rf"{_TERM}(?: ?[-−+×÷·*/:^=≠<>≤≥] ?{_TERM})*(?: ?=)?")


def _sums(line: str) -> Iterator[tuple[int, int]]:
    """Yield where each sum or signed number starts and ends, in a line that has right-to-left letters."""
    for found in _SUM.finditer(line) if _RIGHT_TO_LEFT.search(line) else ():
        text, (start, end) = found[0], found.span()
        spare = text.count("(") - text.count(")")  # those brackets are the sentence's
        start += min(max(spare, 0), len(text) - len(text.lstrip("(")))
        end -= min(max(-spare, 0), len(text) - len(text.rstrip(")")))
        if re.search(r"\d", text) and not line[start:end].isdecimal():
            yield start, end


def with_sums_isolated(text: str) -> str:
    """Mark each sum as left-to-right, for a browser or Pango, which would reverse one beside such letters."""
    sums = [*_sums(text)]
    # In a line that runs from right to left, each sum also keeps its place among the words.
    mark = "\u200f" if sums and all(levels(text)) else ""
    for start, end in reversed(sums):
        text = f"{text[:start]}{mark}\u2066{text[start:end]}\u2069{mark}{text[end:]}"
    return text


def _class_of(character: str) -> str:
    return next((short for name, short in _CLASSES.items() if has_property(character, f"bc={name}")), " ")


def levels(line: str) -> list[int]:
    """For each character, how often the direction has turned: an odd level runs from right to left."""
    kinds = "".join(map(_class_of, line))
    for start, end in _sums(line):
        kinds = kinds[:start] + "1" * (end - start) + kinds[end:]
    kinds = re.sub("(.)m+", lambda found: found[1] * len(found[0]), kinds)
    kinds = re.sub("%*1+(,1+)*%*", lambda found: "1" * len(found[0]), kinds)
    base = next((each for each in kinds if each in "LR"), "L")
    # Between two marks of the line's own direction, which stand for its ends.
    kinds = re.sub("L[^R]*[L1]", lambda found: "L" * len(found[0]), base + kinds + base)
    kinds = re.sub("(?<=[R1])[^LR1]+(?=[R1])", lambda found: "R" * len(found[0]), kinds)
    level = {"L": 0 if base == "L" else 2, "R": 1, "1": 2}
    return [level.get(each, level[base]) for each in kinds[1:-1]]


def left_to_right(run_levels: Sequence[int]) -> list[int]:
    """The places of the runs in the text, in the order in which they stand on the page."""
    order = list(range(len(run_levels)))
    for least in (2, 1):
        turns = groupby(order, [level >= least for level in run_levels].__getitem__)
        order = [at for is_turned, run in turns for at in list(run)[:: -1 if is_turned else 1]]
    return order
