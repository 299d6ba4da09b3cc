"""The routes of the table to confirm: a file is opened as a grid, and a grid is tried and then kept."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from pydantic import Json
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from mazebook.app.studio.form_words import in_form_words
from mazebook.app.studio.routes.requests import at_desk, body_of, message_of, project_of, query_of
from mazebook.app.studio.tables import classes, questions
from mazebook.app.studio.tables.grid import Grid, Keys, Verdict, messages
from mazebook.app.studio.uploads import keep
from mazebook.config.levels import level_names
from mazebook.core.errors import InputError
from mazebook.core.files import Folder, read_bytes
from mazebook.core.keys import Model
from mazebook.core.tables import MAX_FILE_BYTES

MOST_GRID_BYTES = 4 * MAX_FILE_BYTES
_OPENERS: dict[str, Callable[..., dict[str, Any]]] = {"roster": classes.opened, "questions": questions.opened}
_TRIERS: dict[str, Callable[..., Verdict]] = {"roster": classes.tried, "questions": questions.tried}


class _Source(Model):
    key: Literal["roster", "questions"]
    file: str = ""
    """This is the file that the config names. Without one, the request's body is read."""
    keys: Json[Keys] = {}  # noqa: RUF012


class _Trial(Model):
    key: Literal["roster", "questions"]
    grid: Grid
    name: str = ""
    """The list is kept under a name like this."""


def _levels(request: Request) -> frozenset[str]:
    return level_names(project_of(request).config.contents()["data"] or {})


async def open_table(request: Request) -> Response:
    source, data = query_of(request, _Source), await body_of(request, MAX_FILE_BYTES)
    if source.file:
        data = read_bytes(Folder(project_of(request).folder).find(source.file), source.file, MAX_FILE_BYTES)
    opened = partial(_OPENERS[source.key], data, source.keys, _levels(request), bool(source.file))
    try:
        return JSONResponse(await run_in_threadpool(opened))
    except InputError as error:
        places = ((f"line {each.line}: " if each.line else "", each.message) for each in error.problems)
        raise InputError("\n".join(line + in_form_words(message) for line, message in places)) from None


async def _verdict(request: Request, trial: _Trial) -> Verdict:
    try:
        return await run_in_threadpool(_TRIERS[trial.key], trial.grid, _levels(request))
    except InputError as error:
        return Verdict(faults=messages(error))


def _sent(verdict: Verdict, **more: Any) -> Response:
    return JSONResponse(asdict(verdict) | {"file": "", "isUsable": bool(verdict.file), **more})


async def try_table(request: Request) -> Response:
    return _sent(await _verdict(request, await message_of(request, _Trial, MOST_GRID_BYTES)))


async def keep_table(request: Request) -> Response:
    """The list becomes a new file, so that the teacher's own stays as it is and Undo can go back to it."""
    trial, folder = await message_of(request, _Trial, MOST_GRID_BYTES), project_of(request).folder
    if not (verdict := await _verdict(request, trial)).file:
        return _sent(verdict)
    name = f"{_first_stem(folder, trial.name)}.csv"
    return _sent(verdict, file=await at_desk(request, partial(keep, folder, name, verdict.file)))


def _first_stem(folder: Path, name: str) -> str:
    """After class-2.csv comes class-3.csv, and not class-2-2.csv."""
    stem = PurePosixPath(name.replace("\\", "/")).stem
    first, _, number = stem.rpartition("-")
    return first if number.isdigit() and (folder / f"{first[:100]}.csv").is_file() else stem


ROUTES = [Route(f"/{each.__name__}", each, methods=["POST"]) for each in (open_table, try_table, keep_table)]
