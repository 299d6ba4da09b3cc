"""Unicode's bidirectional algorithm says which way each character of a line runs.

We add one thing to it: a whole sum stays left to right, where the standard would reverse it.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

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


def levels(line: str) -> list[int]:
    """Return how often the direction has turned at each character. An odd level runs from right to left."""
    if line.isascii():
        return [0] * len(line)
    from bidi import get_display

    for start, end in _sums(line):
        line = line[:start] + "1" * (end - start) + line[end:]
    line = re.sub(r"\s", " ", line)  # a line break would start a paragraph with a direction of its own
    # The report lists a level for each byte of UTF-8.
    report = str(get_display(line, debug=True)).rpartition("levels: [")[2]
    by_byte = re.findall(r"Level\(\s*(\d+)", report)
    starts = accumulate((len(each.encode()) for each in line[:-1]), initial=0)
    return [int(by_byte[at]) for at in starts]


def left_to_right(run_levels: Sequence[int]) -> list[int]:
    """Return the indices of the runs, in the order in which they stand on the page."""
    order = list(range(len(run_levels)))
    for least in range(max(run_levels, default=0), 0, -1):
        turns = groupby(order, [level >= least for level in run_levels].__getitem__)
        order = [at for is_turned, run in turns for at in list(run)[:: -1 if is_turned else 1]]
    return order
