import json
import signal
from functools import cache
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from mazebook.core.process import collect_seldom
from tests.output.projects import Project

# A shell starts a background job with Ctrl-C ignored, which the programs under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)
collect_seldom()


@pytest.fixture
def project(tmp_path):
    """A folder for a book, in a path with spaces and accents."""
    folder = tmp_path / "Zoë's mazes"
    folder.mkdir()
    return Project(folder)


@cache
def _blot(width, height):
    image, file = Image.new("L", (width, height), 255), BytesIO()
    ImageDraw.Draw(image).ellipse((width / 8, height / 8, width * 7 / 8, height * 7 / 8), fill=0)
    image.save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def authors_folder(tmp_path, monkeypatch):
    """The working folder, with one of each file that a config can name."""
    monkeypatch.chdir(tmp_path)
    files = {
        "class.csv": "First name,Last name,Level\nZoë,Marsh,support\nJosé,Núñez,\n".encode(),
        "groups.csv": b"Name,Group\nAda,Red\nBo,Blue\nCy,Green\n",
        "needs.csv": b"Name,Print size\nAda,\nBo,18pt\n",
        "questions.csv": rb"""Question,Right,Wrong 1,Wrong 2
$\frac{1}{2} + \frac{1}{4}$,$\frac{3}{4}$,$\frac{2}{6}$,$\frac{1}{8}$
$\sqrt{49}$,7,24.5,14
What time is it? [clock 3:30],3:30,6:15,4:30
Which gas do we breathe?,oxygen,neon,helium
""",
        "story.md": b"# A story\n\nOnce there was a *maze*.\n\n- left\n- right\n",
        "intro.md": b"# Welcome\n\nTake a pencil.\n",
        "art.png": _blot(2700, 3600),
        "cat.png": _blot(600, 500),
        "volume-1/manifest.json": json.dumps({"format": 1, "mazes": [{"id": "0"}]}).encode(),
        "my-theme/custom.css": b"h1 { font-style: normal }\n",
    }
    for name, content in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(content)
    return tmp_path
