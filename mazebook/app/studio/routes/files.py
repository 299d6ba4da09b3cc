"""The routes that send files: the editor's own, and those of the last build."""

from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route

from mazebook.app.serve.server import TYPES
from mazebook.app.studio.routes.requests import project_of
from mazebook.core.fonts.catalog import FILES
from mazebook.core.resources import shipped
from mazebook.output.site.assets import FACES


@cache
def _own_files() -> dict[str, Path]:
    studio, site = shipped("templates") / "studio", shipped("templates") / "site"
    own = {file.relative_to(studio).as_posix(): file for file in studio.rglob("*.*")}
    fonts = {f"fonts/{face}.ttf": FILES / f"{face}.ttf" for face in FACES}
    return own | fonts | {"css/theme.css": site / "css/theme.css", "icon.svg": site / "icon.svg"}


def _sent(name: str, file: Path | None) -> Response:
    if not file:
        return PlainTextResponse("There is no such file.", 404)
    return FileResponse(file, media_type=TYPES.guess_type(name)[0] or "application/octet-stream")


def own_file(request: Request) -> Response:
    name = request.path_params["name"] or "index.html"
    return _sent(name, _own_files().get(name))


def built_file(request: Request) -> Response:
    name = request.path_params["name"]
    name += "index.html" * name.endswith("/")
    downloads = project_of(request).downloads()
    if not (wanted := downloads.zips().get(name)):
        return _sent(name, downloads.file(name))
    with ZipFile(archive := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as zipped:
        for member, source in wanted.members.items():
            if file := downloads.file(source):
                zipped.write(file, member)
    return Response(archive.getvalue(), media_type="application/zip")


EDITOR = [Route("/{name:path}", own_file)]
OUTPUT = [Route("/{name:path}", built_file)]
