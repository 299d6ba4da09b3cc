"""Templates run in a Jinja2 sandbox. A theme may come from a stranger, so they can read data and no more."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from functools import cache, cached_property
from inspect import getattr_static
from pathlib import Path
from traceback import extract_tb
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.loaders import split_template_path
from jinja2.sandbox import ImmutableSandboxedEnvironment

from mazebook.book.book import Book
from mazebook.book.pages import metrics
from mazebook.core.errors import InputError, MazebookError, Problem
from mazebook.core.files import Folder, read_text
from mazebook.core.fonts.directions import with_sums_isolated
from mazebook.core.geometry import Box
from mazebook.core.keys import Model
from mazebook.core.placeholders import filled
from mazebook.core.resources import shipped

BUILT_IN = "builtin"
"""`{% extends "builtin/book.css" %}` reaches the template that a user's own replaces."""


class _Loader(BaseLoader):
    def __init__(self, own: Path | None, folder: Folder) -> None:
        self.own, self.folder = own, folder

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        parts = split_template_path(template)
        if not parts or ":" in template:  # on Windows, "C:" would start the path afresh
            raise TemplateNotFound(template)
        if self.own and parts[0] != BUILT_IN and (named := self.own.joinpath(*parts)).is_file():
            file = self.folder.find(_from_config(named, self.folder))  # a link may lead out of the folder
        else:
            file = named = shipped("templates").joinpath(*(parts[1:] if parts[0] == BUILT_IN else parts))
        if not file.is_file():
            raise TemplateNotFound(template)
        return read_text(file, template), str(named), lambda: True


def _from_config(file: Path, folder: Folder) -> str:
    home = folder.path.resolve()
    return str(file.relative_to(home) if file.is_relative_to(home) else file)


class _Compiled(BytecodeCache):
    """This keeps compiled templates, as compiling is slower than rendering. Jinja checks their source."""

    def __init__(self) -> None:
        self.stored: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.stored.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.stored[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


class _DataOnly(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Allow only plain values and our own fields, since paths and arrays can write files."""
        kind: type = type(obj)
        home = kind.__module__.partition(".")[0]
        if home == "mazebook" and not isinstance(obj, tuple):
            return attr in _public_data(kind)
        is_plain = home in ("mazebook", "builtins", "jinja2", "markupsafe", "collections")
        return is_plain and super().is_safe_attribute(obj, attr, value)


@cache
def _public_data(kind: type) -> frozenset[str]:
    stored = [each.name for each in fields(kind)] if is_dataclass(kind) else []
    if issubclass(kind, Model):
        stored = [*kind.KEYS]
    getters = property, cached_property
    computed = (name for name in dir(kind) if isinstance(getattr_static(kind, name), getters))
    return frozenset(name for name in (*stored, *computed) if not name.startswith("_"))


def placed(box: Box) -> str:
    """Return the style that puts an element of the class "placed" in this box."""
    return f"left:{box.left:.2f}pt;top:{box.top:.2f}pt;width:{box.width:.2f}pt;height:{box.height:.2f}pt"


def _printed(value: object) -> object:
    """Isolate the sums in each text on its way into a page. HTML is left as it is."""
    return with_sums_isolated(value) if type(value) is str else value


def environment(book: Book) -> Environment:
    """Return an environment that looks for each template in the user's folder first."""
    made = _DataOnly(
        loader=_Loader(book.theme.folder, book.config.folder),
        bytecode_cache=_COMPILED,
        autoescape=True,
        finalize=_printed,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.filters.update(placed=placed, filled=filled)
    made.globals["metrics"] = {name: value for name, value in vars(metrics).items() if name.isupper()}
    made.globals["Box"] = lambda *sides: Box(*map(float, sides))
    return made


@contextmanager
def template_errors(book: Book) -> Iterator[None]:
    """Report a fault in a user's template at its file and line. Without such templates, a fault is ours."""
    own, folder = book.theme.folder, book.config.folder

    def refusal(what: object, file: str | Path, line: int | None) -> InputError:
        shown = folder.path / _from_config(Path(file), folder)
        return InputError(Problem(f"{what}; mend the template", str(shown), line))

    try:
        yield
    except TemplateSyntaxError as error:
        raise refusal(str(error.message).rstrip("."), error.filename or "", error.lineno) from None
    except MazebookError:
        raise
    except Exception as error:
        frames = extract_tb(error.__traceback__)
        if not (own and any(Path(frame.filename).parent.name == "jinja2" for frame in frames)):
            raise
        what = f'there is no template "{error}"' if isinstance(error, TemplateNotFound) else str(error)
        # A user's template can also break a built-in one, by leaving out a macro that it needs.
        for home in (own, shipped("templates")):
            for frame in reversed(frames):
                if Path(frame.filename).is_relative_to(home) and not frame.filename.endswith(".py"):
                    raise refusal(what or type(error).__name__, frame.filename, frame.lineno) from None
        raise refusal(what, own, None) from None
