"""A config in a folder of its own, and ways to build it and to compare what came out."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from mazebook.config.load import load_config
from mazebook.output.build import build


def small_book(title="First", count=2, more=""):
    return (
        f"title: {title}\nseed: {title}\nfront_matter: []\n{more}\npages: [{{count: {count}, size: 5x5}}]\n"
    )


def tree(folder):
    """Every file and empty folder, the hidden ones too."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
        if path.is_file() or not any(path.iterdir())
    }


def visible(folder):
    return {name: data for name, data in tree(folder).items() if not name.startswith(".mazebook")}


@dataclass(frozen=True)
class Project:
    folder: Path

    @property
    def config(self):
        return self.folder / "mon livre.yaml"

    @property
    def output(self):
        return self.folder / "sortie é"

    @property
    def manifest(self):
        return json.loads((self.output / "manifest.json").read_text("utf-8"))

    def write(self, name, text):
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
        return file

    def build(self, config=None, only=("svg",), allow_outside=False, output=None, **options):
        if config:
            self.write(self.config.name, config)
        loaded = load_config(self.config, allow_outside=allow_outside)
        return build(loaded, output or self.output, only, **options)

    def start(self, *arguments, before="", **options):
        """The real program, after the Python statements in `before`."""
        program = f"{before}\nfrom mazebook.app.cli import main\nmain()"
        command = [sys.executable, "-c", program, "build", self.config, "-o", self.output, "-q", *arguments]
        return subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", **options)

    def run(self, *arguments, **options):
        """Its exit status and what it wrote to standard error."""
        with self.start(*arguments, **options) as process:
            errors = process.communicate(timeout=300)[1]
        return process.returncode, errors
