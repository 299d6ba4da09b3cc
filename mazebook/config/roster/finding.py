"""A pupil is found here by a name as a teacher types it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches

from mazebook.config.roster.pupils import Pupil
from mazebook.core.errors import InputError
from mazebook.core.tables import plain, quoted

MOST_NAMED = 8


def full_names(pupils: Sequence[Pupil]) -> list[str]:
    """Return a name for each pupil of one list that no other has. Namesakes are numbered in their order."""
    counts, seen, names = Counter(pupil.name for pupil in pupils), Counter[str](), []
    for pupil in pupils:
        seen[pupil.name] += 1
        names.append(f"{pupil.name} ({seen[pupil.name]})" if counts[pupil.name] > 1 else pupil.name)
    return names


def find_pupil(typed: str, lists: Iterable[Sequence[Pupil]]) -> str:
    """Return the full name of the one pupil who is meant. A name in several lists is one pupil."""
    known = {name: pupil for each in lists for name, pupil in zip(full_names(each), each, strict=True)}
    text, words = " ".join(typed.split()), plain(typed).split()
    tests: tuple[Callable[[str, Pupil], bool], ...] = (
        lambda name, pupil: text == name,
        lambda name, pupil: text.casefold() in (name.casefold(), (pupil.id or name).casefold()),
        lambda name, pupil: sorted(words) in (sorted(plain(each).split()) for each in (name, pupil.name)),
        lambda name, pupil: words == plain(pupil.first_name).split(),
        lambda name, pupil: set(words) <= set(plain(name).split()),
        lambda name, pupil: (
            len(words) > 1 and f" {plain(name)}".startswith(f" {plain(typed)}")
        ),  # as in "Ana R"
    )
    for test in tests if words else tests[:2]:
        if len(found := [name for name, pupil in known.items() if test(name, pupil)]) == 1:
            return found[0]
        if found:
            choices = (f"{quoted(name)} (line {known[name].line})" for name in found[:MOST_NAMED])
            raise InputError(f"{quoted(typed)} could be {len(found)} pupils; write {' or '.join(choices)}")
    spellings = {plain(each): name for name, pupil in known.items() for each in (pupil.first_name, name)}
    if near := get_close_matches(plain(typed), spellings, n=1):
        cure = f"did you mean {quoted(spellings[near[0]])}?"
    else:
        cure = f"write one from the list, such as {quoted(next(iter(known)))}"
    raise InputError(f"no pupil is called {quoted(typed)}; {cure}")
