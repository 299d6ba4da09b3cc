"""Every route reads its request with these functions."""

from asyncio import wrap_future
from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from starlette.requests import Request

from mazebook.app.studio.studio import Project, Studio
from mazebook.app.studio.words import preferred_language
from mazebook.config.document import MAX_BYTES
from mazebook.core.errors import InputError, MazebookError

Result = TypeVar("Result")
Message = TypeVar("Message", bound=BaseModel)
LANGUAGE_COOKIE = "mazebook-language"
"""Unlike the browser's other stores, a cookie outlasts a change of port."""


class TooLargeError(MazebookError):
    pass


def studio_of(request: Request) -> Studio:
    studio: Studio = request.app.state.studio
    return studio


def language_of(request: Request) -> str:
    chosen = request.cookies.get(LANGUAGE_COOKIE, "")
    return preferred_language(chosen, request.headers.get("Accept-Language", ""))


def open_project(request: Request) -> Project | None:
    """Return the project whose number is in the address. The first screen has none."""
    return studio_of(request).projects.get(request.path_params["project"])


def project_of(request: Request) -> Project:
    if not (project := open_project(request)):
        raise InputError("no book is open; choose one to start from")
    return project


async def on_render_thread(request: Request, task: Callable[[], Result]) -> Result:
    return await wrap_future(studio_of(request).render_thread.submit(task))


async def body_of(request: Request, most_bytes: int) -> bytes:
    """Read the request's body, and refuse it as soon as it is known to be too long."""
    too_large = TooLargeError(f"this is over the limit of {most_bytes // 10**6} MB; save it smaller")
    if int(request.headers.get("Content-Length", 0)) > most_bytes:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            raise too_large
    return bytes(body)


async def message_of(request: Request, model: type[Message], most_bytes: int = 2 * MAX_BYTES) -> Message:
    try:
        return model.model_validate_json(await body_of(request, most_bytes))
    except ValidationError:
        raise InputError("the studio cannot read this request; reload its page") from None


def query_of(request: Request, model: type[Message]) -> Message:
    try:
        return model.model_validate(dict(request.query_params))
    except ValidationError:
        raise InputError("the studio cannot read this address; reload its page") from None
