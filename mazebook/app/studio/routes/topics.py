"""These routes begin a book or write a chapter. The render thread does the work, since it measures text."""

from typing import Annotated, Any, Literal

from pydantic import Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from mazebook.app.studio.routes.requests import (
    language_of,
    message_of,
    on_render_thread,
    project_of,
    studio_of,
)
from mazebook.app.topics.fitting import as_text
from mazebook.app.topics.request import MOST_MAZES, least_mazes, read_request
from mazebook.app.topics.request import Request as BookRequest
from mazebook.app.topics.topic import TOPICS
from mazebook.app.topics.writing import chapter_entries
from mazebook.config.ages import ADULT, YOUNGEST
from mazebook.config.load import load_config
from mazebook.core.errors import InputError
from mazebook.core.message import Message
from mazebook.core.values import parse_name

Asked = Literal["kind", "topic", "ages", "mazes", "title", "author", "print", "ink", "paper"]
"""The first screen asks for these. "after" is not among them, since it could name any file."""
Age = Annotated[int, Field(ge=YOUNGEST, lt=ADULT)]


class _Choice(Message):
    request: dict[Asked, str] = {}  # noqa: RUF012
    starter: str = ""
    earlier: str = ""

    def wanted(self, language: str) -> BookRequest:
        return read_request({str(name): text for name, text in self.request.items()} | {"language": language})


async def choose(request: Request) -> Response:
    """Open a book and send the number of its project, to whose address the tab then goes.

    A request that is refused gets its problems instead, by the names of the values that they are about.
    """
    studio, choice, language = studio_of(request), await message_of(request, _Choice), language_of(request)
    if choice.request:
        try:
            project = await on_render_thread(request, lambda: studio.write(choice.wanted(language)))
        except InputError as error:
            return JSONResponse({"problems": {each.key or "": each.message for each in error.problems}})
    elif choice.starter:
        project = await run_in_threadpool(studio.start, choice.starter, language)
    else:
        project = await run_in_threadpool(studio.reopen, choice.earlier)
    return JSONResponse({"project": project})


async def least(request: Request) -> Response:
    choice = await message_of(request, _Choice)
    return JSONResponse(least_mazes(choice.wanted(language_of(request))))


class _Chapter(Message):
    topic: str
    mazes: int = Field(ge=1, le=MOST_MAZES)
    ages: tuple[Age, Age] | None = None


async def chapter(request: Request) -> Response:
    """Send a chapter's entries. The editor adds them as it makes any other change."""
    config, wanted = project_of(request).config.path, await message_of(request, _Chapter)
    topic, ages = (
        parse_name(wanted.topic, "topic", TOPICS),
        wanted.ages and (min(wanted.ages), max(wanted.ages)),
    )

    def entries() -> Any:
        return as_text(chapter_entries(load_config(config).settings, topic, wanted.mazes, ages))

    return JSONResponse(await on_render_thread(request, entries))


ROUTES = [Route(f"/{each.__name__}", each, methods=["POST"]) for each in (choose, least, chapter)]
