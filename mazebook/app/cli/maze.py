"""mazebook maze."""

from pathlib import Path
from typing import Annotated, Any

import typer

from mazebook.core.errors import InputError, blaming

MAY_HAVE_PARTS = (
    "shape",
    "markers",
    "trail",
    "decorate",
    "scene",
    "colors",
    "gates",
    "picture",
    "rule",
    "questions",
)


def _flag(description: str, *names: str) -> Any:
    return typer.Option(*names, help=description, metavar="TEXT")


def maze(
    context: typer.Context,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="Ends in .svg, .pdf, .png or .json.")
    ],
    kind: Annotated[str | None, _flag('See "mazebook list kinds". Default: maze.')] = None,
    size: Annotated[str | None, _flag("Columns x rows, such as 12x16.")] = None,
    generator: Annotated[str | None, _flag('See "mazebook list".')] = None,
    difficulty: Annotated[str | None, _flag("beginner, easy, medium, hard, expert or fiendish.")] = None,
    percentile: Annotated[str | None, _flag("Where to aim within the difficulty.")] = None,
    effort: Annotated[str | None, _flag("An absolute target, instead of a difficulty.")] = None,
    fair: Annotated[
        str | None, _flag("true takes only a route that winds, forks and leaves the rim.")
    ] = None,
    grid: Annotated[str | None, _flag('See "mazebook list grids".')] = None,
    shape: Annotated[str | None, _flag('A name, an emoji, an image file or "{text: Zoe}".')] = None,
    outline: Annotated[str | None, _flag("cells or smooth.")] = None,
    gates: Annotated[
        str | None, _flag("top-bottom, left-right, corners, farthest, center or {start: left, chamber: 5}.")
    ] = None,
    braid: Annotated[str | None, _flag("The share of dead ends opened.")] = None,
    one_route: Annotated[
        str | None, _flag("true keeps those loops off the route.", "--one-route", "--one_route")
    ] = None,
    weave: Annotated[str | None, _flag("The share of possible crossings made.")] = None,
    picture: Annotated[str | None, _flag("For reveal: what the route draws, as for --shape.")] = None,
    keys: Annotated[str | None, _flag("For keys: how many. Default: 3.")] = None,
    floors: Annotated[str | None, _flag("For floors: how many. Default: 2.")] = None,
    starts: Annotated[str | None, _flag("For which: how many. Default: 3.")] = None,
    rule: Annotated[str | None, _flag('even, odd, primes, squares or such as "{multiples_of: 7}".')] = None,
    questions: Annotated[str | None, _flag('Such as "{add: 1..10}", or a CSV or XLSX file.')] = None,
    path: Annotated[str | None, _flag("To trace: straight, wave, zigzag, loops or spiral.")] = None,
    guide: Annotated[str | None, _flag("For trace: dotted or none.")] = None,
    seed: Annotated[str | None, _flag("Any number or word. Default: 0.")] = None,
    style: Annotated[str | None, _flag("lines, rounded, tubes, sketch or path.")] = None,
    wall: Annotated[str | None, _flag("Wall thickness, such as 2pt.")] = None,
    corridor: Annotated[str | None, _flag("The least corridor width, such as 10mm.")] = None,
    age: Annotated[str | None, _flag("From 3 to adult.")] = None,
    fit: Annotated[str | None, _flag("true shrinks the size that --age picks to suit the page.")] = None,
    markers: Annotated[
        str | None, _flag('arrows, labels, none or "{start: mouse, finish: cheese wedge}".')
    ] = None,
    art: Annotated[str | None, _flag("false leaves out a smooth shape's own picture.")] = None,
    rotate: Annotated[str | None, _flag("auto turns a wide maze to fill its page.")] = None,
    decorate: Annotated[str | None, _flag("Emoji, an image or a folder, for the empty room.")] = None,
    scene: Annotated[str | None, _flag('"{image: sea.png, box: [10, 20, 90, 80]}".')] = None,
    colors: Annotated[str | None, _flag('Such as "{wall: navy, background: transparent}".')] = None,
    trail: Annotated[str | None, _flag('A word, "{count_by: 3}" or "{items: [big, red, bus]}".')] = None,
    decoys: Annotated[str | None, _flag("graded gives an easier maze's trail fewer.")] = None,
    text_size: Annotated[str | None, _flag("The least size of type, such as 18pt.")] = None,
    title: Annotated[str | None, _flag("The heading of a PDF.")] = None,
    text: Annotated[str | None, _flag("A line under it.")] = None,
    level: Annotated[str | None, _flag("Your own word beside a PDF's stars.")] = None,
    frame: Annotated[str | None, _flag("An image or an emoji round a PDF's page.")] = None,
    paper: Annotated[str | None, _flag("The page that the maze fills. Default: letter.")] = None,
    theme: Annotated[str | None, _flag("classic, kids or minimal.")] = None,
    ink: Annotated[str | None, _flag("color or black.")] = None,
    language: Annotated[str | None, _flag("en, es, fr or de.")] = None,
    version: Annotated[
        str | None,
        typer.Option("--config-version", metavar="N", help="Whose defaults apply: 1 or 2. Default: 2."),
    ] = None,
    answer: Annotated[bool, typer.Option("--answer", help="Draw the solution.")] = False,
) -> None:
    """Make one maze, with no config."""
    from mazebook.app.cli.console import warn
    from mazebook.output.saving import checked_suffix
    from mazebook.output.single import SUFFIXES, single

    checked_suffix(output, SUFFIXES)
    options = {
        key: _value(key, value) for key, value in context.params.items() if key not in ("output", "answer")
    }
    made = single(options, prefix="--")
    made.save(output, answer)
    warn(made.warnings)
    puzzle = made.book.sheets[0].puzzle
    print(f"Wrote {output}: size {puzzle.recipe.size}, effort {puzzle.grade.effort}, id {puzzle.id}")


def _value(key: str, text: str | None) -> object:
    """Keys in braces are read as a config would read them."""
    from mazebook.config.document import read_document

    if not (text and text.startswith(("{", "[")) and key in MAY_HAVE_PARTS):
        return text
    with blaming(f"--{key}"):
        document = read_document(text, "")
        if document.problems:
            raise InputError(*(each.message for each in document.problems))
    return document.data
