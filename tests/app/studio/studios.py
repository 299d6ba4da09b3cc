"""A studio that runs in threads of the test, and a plain client for it."""

import json
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from io import BytesIO
from pathlib import Path
from threading import Thread
from typing import NamedTuple
from urllib.parse import urlsplit
from zipfile import ZipFile

from PIL import Image, ImageDraw

from mazebook.app.studio.server import serving_studio
from mazebook.app.studio.studio import Studio
from tests.waiting import PATIENCE_S, until

BOOK = """\
# Mine
version: 2
title: First   # on the cover
front_matter: none

pages:
  # the small one
  - title: Small
    size: 4x4

  - title: Large
    size: 6x6    # columns x rows
    style: rounded
"""


def blot(shade=0):
    image, file = Image.new("L", (120, 100), 255), BytesIO()
    ImageDraw.Draw(image).ellipse((10, 10, 110, 90), fill=shade)
    image.save(file, "PNG")
    return file.getvalue()


def unzipped(data):
    with ZipFile(BytesIO(data)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


class Reply(NamedTuple):
    status: int
    body: bytes
    headers: dict

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Client:
    address: str
    folder: Path
    project: int = 1

    @property
    def token(self):
        return urlsplit(self.address).query.removeprefix("token=")

    @property
    def config(self):
        return self.folder / "book.yaml"

    @property
    def text(self):
        return self.config.read_text("utf-8")

    def ask(self, path, body=None, **headers):
        """A path that begins with a slash is sent as it is, and any other gets the token."""
        connection = HTTPConnection(urlsplit(self.address).netloc, timeout=PATIENCE_S)
        body = json.dumps(body) if isinstance(body, dict) else body
        try:
            path = path if path.startswith("/") else f"/{self.token}/{self.project}/{path}"
            connection.request("GET" if body is None else "POST", path, body, headers)
            reply = connection.getresponse()
            return Reply(
                reply.status, reply.read(), {name.lower(): each for name, each in reply.getheaders()}
            )
        finally:
            connection.close()

    def state(self):
        return self.ask("state").json

    def settled(self):
        """The state, once the preview is of the config as it is now and no job runs."""
        found = {}

        def is_settled():
            found.update(self.state())
            is_running = found["job"] and found["job"]["status"] == "running"
            return found["preview"]["revision"] == found["config"]["revision"] and not is_running

        until(is_settled)
        return found

    def built(self, do="build"):
        self.ask("job", {"do": do})
        return self.settled()

    def download(self, name):
        return self.ask(self.ask("setup").json["output"] + name).body

    def change(self, **message):
        return self.ask("config", {"revision": self.state()["config"]["revision"], **message})

    def set(self, path, value, **more):
        return self.change(edits=[{"do": "set", "path": path, "value": value}], **more)


@contextmanager
def running(folder, config=None):
    studio = Studio(folder, jobs=1)
    if config:
        studio.open(config)
    drawer = Thread(target=studio.run)
    with serving_studio(studio, 0) as address:
        drawer.start()
        try:
            yield Client(address, folder, len(studio.projects))
        finally:
            studio.render_thread.close()
            drawer.join()
