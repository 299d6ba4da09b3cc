"""These routes only look: at the state of a project, its pages and pictures, and files."""

import json
import time
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from pydantic import Json
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from mazebook.app.server import media_type
from mazebook.app.studio.config_file import ConfigFile
from mazebook.app.studio.drawing import (
    art_image,
    drawings_found,
    emoji_found,
    icons_found,
    page_html,
    sample_svg,
    swatch_svg,
    theme_page,
    warm_up,
    world_picture_file,
)
from mazebook.app.studio.form import form
from mazebook.app.studio.form_words import in_form_words
from mazebook.app.studio.page import index_html
from mazebook.app.studio.remarks import worded
from mazebook.app.studio.routes.requests import (
    language_of,
    on_render_thread,
    open_project,
    project_of,
    query_of,
    studio_of,
)
from mazebook.app.studio.uploads import FILE_TYPES, file_type_of, files_in
from mazebook.app.studio.words import studio_words
from mazebook.config.worlds import WORLDS
from mazebook.core.errors import InputError
from mazebook.core.files import Folder, read_text
from mazebook.core.fonts.catalog import FILES
from mazebook.core.message import Message
from mazebook.core.resources import shipped
from mazebook.output.folder import digest, is_plain_file
from mazebook.output.site.assets import FACES
from mazebook.output.site.words import for_scripts

KEEP = {"Cache-Control": "private, max-age=86400"}
"""The browser may keep such a reply. The token is new each time, so nothing outlasts one run."""


def state(request: Request) -> Response:
    """Send the project's state, without the config and the preview if the editor says that it has them."""
    project, seen, language = open_project(request), request.query_params, language_of(request)
    if not project:
        return JSONResponse({"file": None})
    project.asked_at, preview = time.monotonic(), project.preview
    found: dict[str, Any] = {"file": str(project.config.path), "progress": project.progress, "job": None}
    if project.job:
        job = project.job.state
        found["job"] = job | {"findings": worded(job["findings"], language)}
    # After the job, so that one that is done never comes with the files from before it.
    found["built"] = project.downloads().summary(studio_words(language))
    if seen.get("revision") != project.config.revision:
        found["config"] = project.config.contents()
    if seen.get("serial") != str(preview.serial):
        remarks = worded(preview.remarks, language)
        about = {"serial": preview.serial, "revision": preview.revision, "remarks": remarks}
        found["preview"] = {**about, "book": preview.view or None, "isOutdated": preview.is_outdated}
    return JSONResponse(found)


def setup(request: Request) -> Response:
    endings = {name: file_type.endings for name, file_type in FILE_TYPES.items()}
    output = f"/{request.app.state.tokens.output}/{request.path_params['project']}/"
    return JSONResponse({**form(language_of(request)), "endings": endings, "output": output})


def beginnings(request: Request) -> Response:
    studio = studio_of(request)
    studio.render_thread.submit(warm_up)
    earlier = [{"name": name, "title": ConfigFile(studio.home / name).title} for name in studio.earlier()]
    return JSONResponse({"earlier": earlier, "home": str(studio.home)})


def files(request: Request) -> Response:
    return JSONResponse(files_in(project_of(request).folder))


def story(request: Request) -> Response:
    name = request.query_params.get("name", "")
    if file_type_of(name) is not FILE_TYPES["story"]:
        raise InputError(f'"{name[:80]}" is not a story')
    return JSONResponse(read_text(Folder(project_of(request).folder).find(name), name, []))


def _font_link(request: Request, face: Path) -> str:
    name = digest(f"{face} {face.stat().st_mtime_ns}".encode(errors="replace"))[:16]
    request.app.state.fonts[name] = face
    return f"font/{name}"


def font(request: Request) -> Response:
    if face := request.app.state.fonts.get(request.path_params["name"]):
        return Response(face.read_bytes(), media_type="font/ttf", headers=KEEP)
    return Response(status_code=404)


class _Page(Message):
    file: str
    number: int
    solved: Json[list[int]] = []  # noqa: RUF012


async def page(request: Request) -> Response:
    """Send a page as plain text, so that no script in a template can run if this address is opened."""
    project, wanted, link = project_of(request), query_of(request, _Page), partial(_font_link, request)

    def html() -> str:
        if not (book := project.preview.book):
            raise InputError("the book has no pages yet")
        project.has_sent_a_page = True
        try:
            return page_html(book, wanted.file, wanted.number, wanted.solved, link)
        except InputError as error:  # it is shown on the page that it is about
            lines = (in_form_words(each.message, language_of(request)) for each in error.problems)
            raise InputError("\n".join(lines)) from None

    return PlainTextResponse(await on_render_thread(request, html))


async def theme(request: Request) -> Response:
    task = partial(theme_page, request.path_params["name"], partial(_font_link, request))
    return PlainTextResponse(await on_render_thread(request, task), headers=KEEP)


async def swatch(request: Request) -> Response:
    key, name = request.path_params["key"], request.path_params["name"]
    if key == "world" and name in WORLDS:  # it need not wait for the render thread
        return FileResponse(world_picture_file(name), media_type="image/webp", headers=KEEP)
    drawn = await on_render_thread(request, partial(swatch_svg, key, name))
    return Response(drawn, media_type="image/svg+xml", headers=KEEP)


class _Sample(Message):
    key: str
    name: str
    age: str = ""
    language: str = "en"
    signs: Json[dict[str, str]] = {}  # noqa: RUF012


async def sample(request: Request) -> Response:
    wanted = query_of(request, _Sample)
    task = partial(sample_svg, wanted.key, wanted.name, wanted.age, wanted.language, wanted.signs)
    return Response(await on_render_thread(request, task), media_type="image/svg+xml", headers=KEEP)


async def art(request: Request) -> Response:
    task = partial(art_image, request.query_params.get("name", ""), Folder(project_of(request).folder))
    content, kind = await on_render_thread(request, task)
    return Response(content, media_type=kind, headers=KEEP if kind.endswith("xml") else None)


async def search(request: Request) -> Response:
    words = request.query_params.get("words", "")[:100]
    emoji = await on_render_thread(request, partial(emoji_found, words))  # which reads a font
    return JSONResponse({"drawing": drawings_found(words), "icon": icons_found(words), "emoji": emoji})


ROUTES = [
    *(
        Route(f"/{each.__name__}", each)
        for each in (state, setup, beginnings, files, story, page, art, sample, search)
    ),
    Route("/font/{name}", font),
    Route("/theme/{name}", theme),
    Route("/swatch/{key}/{name}", swatch),
]


@cache
def _own_files() -> dict[str, Path]:
    studio, site = shipped("templates") / "studio", shipped("templates") / "site"
    own = {file.relative_to(studio).as_posix(): file for file in studio.rglob("*.*")}
    fonts = {f"fonts/{face}.ttf": FILES / f"{face}.ttf" for face in FACES}
    return own | fonts | {name: site / name for name in ("css/theme.css", "js/page/words.js", "icon.svg")}


def _sent(name: str, file: Path | None) -> Response:
    if not file:
        return PlainTextResponse("There is no such file.", 404)
    return FileResponse(file, media_type=media_type(name))


def index(request: Request) -> Response:
    return HTMLResponse(index_html(language_of(request)))


def words_script(request: Request) -> Response:
    """Send the studio's words as the gallery's js/page/words.js expects to find them."""
    words = json.dumps(for_scripts(studio_words(language_of(request))))
    return Response(f"self.WORDS = {words};", media_type="text/javascript")


def own_file(request: Request) -> Response:
    name = request.path_params["name"]
    reply = _sent(name, _own_files().get(name))
    reply.headers.update(KEEP)
    return reply


def built_file(request: Request) -> Response:
    name = request.path_params["name"]
    if name.endswith("/"):
        name += "index.html"
    project = project_of(request)
    downloads = project.downloads()
    if project.job and name in project.job.state["reprints"] and is_plain_file(downloads.folder / name):
        return _sent(name, downloads.folder / name)
    if not (wanted := downloads.zips().get(name)):
        return _sent(name, downloads.file(name))
    with ZipFile(archive := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as zipped:
        for member, source in wanted.members.items():
            if file := downloads.file(source):
                zipped.write(file, member)
    return Response(archive.getvalue(), media_type="application/zip")


EDITOR = [Route("/", index), Route("/words.js", words_script), Route("/{name:path}", own_file)]
OUTPUT = [Route("/{name:path}", built_file)]
