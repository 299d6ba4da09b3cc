"""What can go wrong, in a form that the command line can show without a traceback."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches


@dataclass(frozen=True)
class Problem:
    """One fault in the user's input. The message includes the cure."""

    message: str
    file: str | None = None
    line: int | None = None
    key: str | None = None

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        return ": ".join(part for part in (place, self.key, self.message) if part)


class MazebookError(Exception):
    """The base of every error that mazebook raises on purpose."""


class BuildError(MazebookError):
    """The input was fine but the work failed: a full disk, a dead worker, a missing library."""


class InputError(MazebookError):
    """The input must change. `problems` lists everything that was found."""

    def __init__(self, *problems: Problem | str) -> None:
        found = (Problem(each) if isinstance(each, str) else each for each in problems)
        self.problems = tuple(dict.fromkeys(found))
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refuse(key: str, message: str) -> InputError:
    """An error about one setting, from code that does not know where the setting was written."""
    return InputError(Problem(message, key=key))


@contextmanager
def blaming(key: str) -> Iterator[None]:
    """Lay errors that name no setting at the door of `key`."""
    try:
        yield
    except InputError as error:
        raise InputError(*(replace(each, key=each.key or key) for each in error.problems)) from None


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    """A question that offers the nearest name, whatever its case, if any is near."""
    names = {name.lower(): name for name in known}
    nearest = get_close_matches(word.lower(), names, n=1, cutoff=0.6)
    return f'did you mean "{names[nearest[0]]}"?' if nearest else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of an "unknown name" message: the nearest name, or else the choices."""
    names = list(known)
    return did_you_mean(word, names) or "choose from " + ", ".join(names)
