"""Results kept from one build to the next, so that a preview remakes only what changed."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from mazebook.core.workers import Workers

Job = TypeVar("Job")
Result = TypeVar("Result")


class Memo:
    def __init__(self) -> None:
        self._now: dict[Hashable, Any] = {}
        self._before: dict[Hashable, Any] = {}

    def forget_unused(self) -> None:
        """Keep only what was asked for since the last call. A build that fails must not call this."""
        self._before, self._now = self._now, {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._now or key in self._before

    def get(self, key: Hashable, compute: Callable[[], Result]) -> Result:
        if key not in self._now:
            self._now[key] = self._before[key] if key in self._before else compute()
        result: Result = self._now[key]
        return result

    def map(
        self, work: Callable[[Job], Result], jobs: Sequence[tuple[Hashable, Job]], workers: Workers
    ) -> Iterator[Result]:
        """The result of each (key, job) in order. Work starts now, on the keys that are new."""
        new = {key: job for key, job in jobs if (work, key) not in self}
        results = zip(new, workers.map(work, new.values()), strict=True)

        def awaited(wanted: Hashable) -> Result:
            # Another caller may have supplied some of the new keys since.
            return next(result for key, result in results if key == wanted)

        return (self.get((work, key), partial(awaited, key)) for key, _ in jobs)
