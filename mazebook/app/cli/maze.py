"""`mazebook maze` makes one maze. It has a flag for each config key that suits one."""

from functools import cache
from inspect import Parameter, Signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from mazebook.core.errors import InputError, blaming

if TYPE_CHECKING:
    from mazebook.core.keys import Key


class WithKeysAsFlags(TyperCommand):
    """The flags are made only when this command runs, since the keys take a while to import."""

    def get_params(self, ctx: Any) -> list[Any]:
        output, *others = super().get_params(ctx)
        return [output, *_flags(), *others]


@cache
def _flags() -> list[Any]:
    """Return the options that Typer makes of a function with a parameter for each key."""
    from mazebook.output.single import ONE_MAZE_KEYS, flag_of

    def keep(context: typer.Context, option: typer.CallbackParam, text: str | None) -> None:
        context.meta.setdefault("keys", {})[option.name] = text

    def with_keys() -> None: ...

    parameters = []
    for name, key in ONE_MAZE_KEYS.items():
        option = typer.Option(
            None, flag_of(name), help=_help(key), metavar="TEXT", expose_value=False, callback=keep
        )
        parameters.append(Parameter(name, Parameter.KEYWORD_ONLY, default=option))
    with_keys.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    app = typer.Typer(add_completion=False)
    app.command()(with_keys)
    return typer.main.get_command(app).params


def _help(key: "Key[Any]") -> str:
    sentences = [key.help]
    if key.reader.names:
        sentences.append(f"Names: {', '.join(key.reader.names)}.")
    if key.reader.parts and "wording" not in key.lists:
        sentences.append(f"Keys, in braces: {', '.join(key.reader.parts)}.")
    if key.default:
        sentences.append(f"Default: {key.default}.")
    return " ".join(sentences)


def maze(
    context: typer.Context,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="Ends in .svg, .pdf, .png or .json.")
    ],
    answer: Annotated[bool, typer.Option("--answer", help="Draw the solution.")] = False,
) -> None:
    """Make one maze, with no config."""
    from mazebook.app.cli.console import warn
    from mazebook.output.saving import checked_suffix
    from mazebook.output.single import SUFFIXES, single

    checked_suffix(output, SUFFIXES)
    made = single({name: _value(name, text) for name, text in context.meta["keys"].items()}, as_flags=True)
    made.save(output, answer)
    warn(made.warnings)
    puzzle = made.book.sheets[0].puzzle
    print(f"Wrote {output}: size {puzzle.recipe.size}, effort {puzzle.grade.effort}, id {puzzle.id}")


def _value(name: str, text: str | None) -> object:
    """Read braces and brackets as a config would, for a key that takes them."""
    from mazebook.config.document import read_document
    from mazebook.output.single import ONE_MAZE_KEYS, flag_of

    reader = ONE_MAZE_KEYS[name].reader
    if not (text and text.startswith(("{", "[")) and (reader.parts or reader.listed == "whole")):
        return text
    with blaming(flag_of(name)):
        document = read_document(text, "")
        if document.problems:
            raise InputError(*(each.message for each in document.problems))
    return document.data
