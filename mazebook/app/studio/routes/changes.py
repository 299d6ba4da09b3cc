"""The routes that change something."""

from functools import partial
from typing import Literal

from pydantic import Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from mazebook.app.studio.editing import Edit
from mazebook.app.studio.routes.requests import at_desk, body_of, message_of, project_of, studio_of
from mazebook.app.studio.uploads import SORTS, keep, sort_of
from mazebook.core.images.picture import decoded
from mazebook.core.keys import Model


class _Choice(Model):
    starter: str = ""
    earlier: str = ""


async def choose(request: Request) -> Response:
    """Answers with the number of the project, to whose address the tab then goes."""
    studio, choice = studio_of(request), await message_of(request, _Choice)
    if choice.starter:
        return JSONResponse(await run_in_threadpool(studio.start, choice.starter))
    return JSONResponse(await run_in_threadpool(studio.reopen, choice.earlier))


class _Change(Model):
    revision: str
    edits: list[Edit] = Field([], max_length=100)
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
    data = await body_of(request, (sort := sort_of(name)).most_bytes)
    if sort is SORTS["picture"]:
        await at_desk(request, partial(decoded, data, name[:80]))
    return JSONResponse({"name": await at_desk(request, partial(keep, project.folder, name, data))})


class _Job(Model):
    do: Literal["build", "check", "cancel"]


async def job(request: Request) -> Response:
    project, wanted = project_of(request), await message_of(request, _Job)
    if wanted.do != "cancel":
        await run_in_threadpool(studio_of(request).begin_job, project, wanted.do == "check")
    elif project.job:
        await run_in_threadpool(project.job.cancel)
    return JSONResponse({})


ROUTES = [Route(f"/{each.__name__}", each, methods=["POST"]) for each in (choose, config, upload, job)]
