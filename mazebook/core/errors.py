"""These are the errors that mazebook raises on purpose, and that a command shows without a traceback."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Self


@dataclass(frozen=True)
class Cure:
    """A cure that speaks of a file is kept as data, so that the studio can say it in terms of its form."""

    in_file: str
    in_form: str | None = None
    """`{key}` stands for the label of `key` and `{value}` for that of `value`. None keeps the file's words.
    """
    key: str = ""
    value: str = ""


class Explanation(str):
    """An explanation is a message that remembers which of its parts are cures.

    It is the text that a command prints, and stays an explanation when text is added to it with `+`.
    """

    parts: tuple[str | Cure, ...]

    def __new__(cls, *parts: str | Cure) -> Self:
        flat = tuple(each for part in parts for each in parts_of(part))
        made = super().__new__(
            cls, "".join(each.in_file if isinstance(each, Cure) else each for each in flat)
        )
        made.parts = flat
        return made

    def __add__(self, other: str) -> "Explanation":
        return Explanation(self, other)

    def __radd__(self, other: str) -> "Explanation":
        return Explanation(other, self)


def parts_of(message: str | Cure) -> tuple[str | Cure, ...]:
    return message.parts if isinstance(message, Explanation) else (message,)


def in_file(text: str, in_form: str | None = None) -> Explanation:
    """Return a cure for someone who edits a file, with what to say instead beside the studio's form."""
    return Explanation(Cure(text, in_form))


def set_key(verb: str, key: str, value: str) -> Explanation:
    """Return the cure of giving a key a value, as in `write "fit: true"`."""
    return Explanation(Cure(f'{verb} "{key}: {value}"', "set {key} to {value}", key, value))


def fill_in(key: str, text: str) -> Explanation:
    """Return the cure of giving a key some value. A part of a key is named as in "site.url"."""
    return Explanation(Cure(text, "fill in {key}", key))


def without_cure(message: str) -> str:
    """Return a message up to the first cure that it holds as data."""
    parts = parts_of(message)
    first = next((at for at, each in enumerate(parts) if isinstance(each, Cure)), None)
    return message if first is None else "".join(map(str, parts[:first])).removesuffix("; ")


@dataclass(frozen=True)
class Problem:
    """A problem is one fault in the user's input. Its message includes the cure."""

    message: str
    file: str | None = None
    line: int | None = None
    key: str | None = None

    @property
    def fault(self) -> str:
        """Return what is wrong without the cure, which in every message follows a semicolon."""
        return self.message.partition(";")[0]

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        return "".join(f"{part}: " for part in (place, self.key) if part) + self.message


class MazebookError(Exception):
    """This is the base of every error that mazebook raises on purpose."""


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
    """Return an error about one key, for code that does not know where the key was written."""
    return InputError(Problem(message, key=key))


@contextmanager
def blaming(key: str) -> Iterator[None]:
    """Give this key to the errors of the block that name none."""
    try:
        yield
    except InputError as error:
        raise InputError(*(replace(each, key=each.key or key) for each in error.problems)) from None


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    """Return a question that offers the nearest name, whatever its case, if any is near."""
    names = {name.lower(): name for name in known}
    nearest = get_close_matches(word.lower(), names, n=1, cutoff=0.6)
    return f'did you mean "{names[nearest[0]]}"?' if nearest else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return the end of an "unknown name" message: the nearest name, or else the choices."""
    names = list(known)
    return did_you_mean(word, names) or "choose from " + ", ".join(names)
