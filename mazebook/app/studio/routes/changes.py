"""These routes change something: the language, or an open book's config, files, tables or job."""

from dataclasses import asdict
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, Json
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from mazebook.app.studio import class_table
from mazebook.app.studio.editing import Edit
from mazebook.app.studio.form_words import in_form_words
from mazebook.app.studio.routes.requests import (
    LANGUAGE_COOKIE,
    body_of,
    language_of,
    message_of,
    on_render_thread,
    project_of,
    query_of,
    studio_of,
)
from mazebook.app.studio.uploads import FILE_TYPES, file_type_of, keep
from mazebook.config.entry import KIND_OPTIONS
from mazebook.config.levels import level_names
from mazebook.core.errors import InputError
from mazebook.core.files import Folder, read_bytes
from mazebook.core.images.picture import decoded
from mazebook.core.message import Message
from mazebook.core.tables import MAX_FILE_BYTES
from mazebook.core.tables.grid import Grid, Keys, TableEditor, Verdict, messages
from mazebook.core.words import LANGUAGES

YEAR_S = 365 * 24 * 3600
MOST_EDITS = 1000
"""One change may have an edit for every entry."""
MOST_GRID_BYTES = 4 * MAX_FILE_BYTES
_EDITORS = {
    "roster": TableEditor(class_table.opened, class_table.tried),
    **{name: key.table_editor() for name, key in KIND_OPTIONS.items() if key.table_editor},
}


class _Language(Message):
    language: str


async def language(request: Request) -> Response:
    """Have the browser remember the language that was chosen."""
    chosen, reply = (await message_of(request, _Language)).language, JSONResponse({})
    if chosen not in LANGUAGES:
        raise InputError("the studio does not speak this language")
    reply.set_cookie(LANGUAGE_COOKIE, chosen, max_age=YEAR_S, httponly=True)
    return reply


class _Change(Message):
    revision: str
    edits: list[Edit] = Field([], max_length=MOST_EDITS)
    typed_in: str = ""
    text: str | None = None
    step: Literal["undo", "redo"] | None = None


async def config(request: Request) -> Response:
    file, change = project_of(request).config, await message_of(request, _Change)
    if change.step:
        await run_in_threadpool(file.undo if change.step == "undo" else file.redo, change.revision)
    elif change.text is not None:
        await run_in_threadpool(file.rewrite, change.revision, change.text)
    else:
        await run_in_threadpool(file.edit, change.revision, change.edits, change.typed_in)
    return JSONResponse(await run_in_threadpool(file.contents))


async def upload(request: Request) -> Response:
    project, name = project_of(request), request.query_params.get("name", "")
    data = await body_of(request, (file_type := file_type_of(name)).most_bytes)
    if file_type is FILE_TYPES["picture"]:
        await on_render_thread(request, partial(decoded, data, name[:80]))
    return JSONResponse({"name": await on_render_thread(request, partial(keep, project.folder, name, data))})


class _Job(Message):
    do: Literal["build", "check", "cancel"]
    pupil: str = Field("", max_length=200)
    """A build writes only the sheets of the pupil who has this name."""


async def job(request: Request) -> Response:
    project, wanted = project_of(request), await message_of(request, _Job)
    if wanted.do != "cancel":
        await run_in_threadpool(studio_of(request).begin_job, project, wanted.do == "check", wanted.pupil)
    elif project.job:
        await run_in_threadpool(project.job.cancel)
    return JSONResponse({})


def _with_editor(key: str) -> str:
    if key not in _EDITORS:
        raise ValueError("this key names no table")
    return key


class _Source(Message):
    key: Annotated[str, AfterValidator(_with_editor)]
    file: str = ""
    """This is the file that the config names. Without one, the request's body is read."""
    keys: Json[Keys] = {}  # noqa: RUF012


class _Trial(Message):
    key: Annotated[str, AfterValidator(_with_editor)]
    grid: Grid
    name: str = ""
    """The list is kept under a name like this."""


def _levels(request: Request) -> frozenset[str]:
    return level_names(project_of(request).config.contents()["data"] or {})


async def open_table(request: Request) -> Response:
    """Send a class list or a file of questions as a grid, for the user to confirm."""
    source, data = query_of(request, _Source), await body_of(request, MAX_FILE_BYTES)
    if source.file:
        data = read_bytes(Folder(project_of(request).folder).find(source.file), source.file, MAX_FILE_BYTES)
    opened = partial(_EDITORS[source.key].opened, data, source.keys, _levels(request), bool(source.file))
    try:
        return JSONResponse(await run_in_threadpool(opened))
    except InputError as error:
        places = ((f"line {each.line}: " if each.line else "", each.message) for each in error.problems)
        lines = (line + in_form_words(message, language_of(request)) for line, message in places)
        raise InputError("\n".join(lines)) from None


async def _verdict(request: Request, trial: _Trial) -> Verdict:
    try:
        return await run_in_threadpool(_EDITORS[trial.key].tried, trial.grid, _levels(request))
    except InputError as error:
        return Verdict(faults=messages(error))


def _sent(verdict: Verdict, **more: Any) -> Response:
    return JSONResponse(asdict(verdict) | {"file": "", "isUsable": bool(verdict.file), **more})


async def try_table(request: Request) -> Response:
    """Say what is wrong with a grid as it now stands."""
    return _sent(await _verdict(request, await message_of(request, _Trial, MOST_GRID_BYTES)))


async def keep_table(request: Request) -> Response:
    """Keep a grid as a new file, so that the teacher's own stays as it is and Undo can go back to it."""
    trial, folder = await message_of(request, _Trial, MOST_GRID_BYTES), project_of(request).folder
    if not (verdict := await _verdict(request, trial)).file:
        return _sent(verdict)
    name = f"{_first_stem(folder, trial.name)}.csv"
    return _sent(verdict, file=await on_render_thread(request, partial(keep, folder, name, verdict.file)))


def _first_stem(folder: Path, name: str) -> str:
    """Drop the number of an earlier copy, so that class-3.csv follows class-2.csv, not class-2-2.csv."""
    stem = PurePosixPath(name.replace("\\", "/")).stem
    first, _, number = stem.rpartition("-")
    return first if number.isdigit() and (folder / f"{first[:100]}.csv").is_file() else stem


ROUTES = [
    Route(f"/{each.__name__}", each, methods=["POST"])
    for each in (language, config, upload, job, open_table, try_table, keep_table)
]
