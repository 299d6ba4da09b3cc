"""The terminal and the plot share these bars, axis marks and captions."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor

from mazebook.stats.sampling import Weights
from mazebook.stats.study import Result


@dataclass(frozen=True)
class Bins:
    """The bins divide the lengths among the bars of a histogram."""

    left: float
    """The first bar begins here, halfway between two lengths that can occur."""
    width: int
    count: int

    @property
    def right(self) -> float:
        return self.left + self.width * self.count

    def across(self, length: float) -> float:
        """Return where a length lies, from 0 at the left of the axis to 1 at its right."""
        return (length - self.left) / (self.right - self.left)

    def shares(self, weights: Weights) -> list[float]:
        total, bars = float(sum(weights.values())), [0.0] * self.count
        for length, weight in sorted(weights.items()):
            bars[floor((length - self.left) / self.width)] += float(weight) / total
        return bars

    def marks(self, most: int) -> range:
        """Return round lengths to write along the axis, or the bars' own if they are few and narrow."""
        if self.count <= most and self.width <= 2:
            return range(ceil(self.left + self.width / 2), ceil(self.right), self.width)
        step = round_step((self.right - self.left) / most)
        return range(ceil(self.left / step) * step, floor(self.right) + 1, step)


def round_step(least: float) -> int:
    """Return the first of 1, 2, 5, 10, 20 and so on that is at least `least`."""
    return next(step for power in count() for digit in (1, 2, 5) if (step := int(digit * 10**power)) >= least)


def histograms(result: Result) -> list[Weights]:
    """Return the sampled histogram and then the exact one, leaving out either that is missing."""
    both = result.tally and result.tally.lengths, result.chances
    return [weights for weights in both if weights]


def shared_bins(results: Sequence[Result], most: int) -> Bins | None:
    """Return one axis for several histograms, or None if there are only means to show."""
    lengths = {length for result in results for weights in histograms(result) for length in weights}
    if not lengths:
        return None
    low, high = min(lengths), max(lengths)
    # On squares only every other length occurs. Bars that held unequal numbers of them would form a comb.
    step = 2 if results[0].case.grid == "square" else 1
    width = step * ceil(((high - low) // step + 1) / most)
    return Bins(low - step / 2, width, (high - low) // width + 1)


def heading(result: Result) -> str:
    """Say what the results of one size have in common."""
    case, samples = result.case, result.samples
    size = case.size if case.size.rows else f"{case.size}-ring"
    source = f"a sample of {samples:,}" if samples else "exact"
    return f"{size} {case.grid} grid, {result.cells:,} cells, {source}"


def with_margin(value: float, margin: float | None, digits: int = 2) -> str:
    return f"{value:,.{digits}f}" + ("" if margin is None else f" ± {margin:.{digits}f}")
