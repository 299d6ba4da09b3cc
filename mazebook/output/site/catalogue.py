"""Reading the catalogues of templates/site/words, one for each language."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml
from jinja2 import Environment, TemplateSyntaxError

from mazebook.book.html.templating import BUILT_IN
from mazebook.core.errors import did_you_mean
from mazebook.core.placeholders import marks_in


def catalogue(environment: Environment, language: str) -> dict[str, str]:
    """By dotted keys. A theme's own file need hold only the words that it changes."""
    assert environment.loader
    name = f"site/words/{language}.yaml"
    text, file, _ = environment.loader.get_source(environment, f"{BUILT_IN}/{name}")
    messages = {key: message for key, message, _ in _entries(text, file)}
    text, file, _ = environment.loader.get_source(environment, name)
    for key, message, line in _entries(text, file):
        if key not in messages:
            cure = did_you_mean(key, messages) or "the keys are those of mazebook's own words/en.yaml"
            raise _fault(f'unknown key "{key}"; {cure}', line, file)
        if unknown := sorted(marks_in(message) - marks_in(messages[key])):
            raise _fault(f'"{key}" has nothing to put in {{{unknown[0]}}}', line, file)
        messages[key] = message
    return messages


def _fault(what: str, line: int, file: str | None) -> TemplateSyntaxError:
    """Of the kind that is reported at its place in a theme's file."""
    return TemplateSyntaxError(what, line, filename=file)


@lru_cache(maxsize=8)
def _entries(text: str, file: str | None) -> tuple[tuple[str, str, int], ...]:
    """Each key with its message and line. Scalars stay text."""
    try:
        root = yaml.compose(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        what = "this is not YAML, in which words with a colon or a brace need quotes"
        raise _fault(what, mark.line + 1 if mark else 1, file) from None
    return tuple(_leaves(root, (), file)) if root else ()


def _leaves(node: Any, path: tuple[str, ...], file: str | None) -> Iterator[tuple[str, str, int]]:
    line = node.start_mark.line + 1
    if isinstance(node, yaml.ScalarNode):
        yield ".".join(path), node.value, line
    elif isinstance(node, yaml.MappingNode) and len(path) < 3:
        for key, value in node.value:
            yield from _leaves(value, (*path, str(key.value)), file)
    else:
        raise _fault(f'"{".".join(path)}" must be a line of words', line, file)
