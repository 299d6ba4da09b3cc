"""Build a book from YAML, and read what came out as a user's tools would."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pypdfium2

import mazebook


@dataclass
class Output:
    folder: Path
    warnings: tuple

    @property
    def mazes(self):
        return json.loads((self.folder / "manifest.json").read_text("utf-8"))["mazes"]

    def data(self, maze):
        return json.loads((self.folder / maze["data"]).read_text("utf-8"))

    def text(self, name):
        return (self.folder / name).read_text("utf-8")

    def pages(self, name="book.pdf"):
        """The text of each page, with single spaces."""
        with pypdfium2.PdfDocument(self.folder / name) as pdf:
            return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]

    def pixels(self, page, name="book.pdf", scale=2):
        with pypdfium2.PdfDocument(self.folder / name) as pdf:
            return np.asarray(pdf[page - 1].render(scale=scale).to_pil().convert("RGB")).astype(int)


def built(folder, config, only="svg", files=None):
    for name, content in {"book.yaml": config, **(files or {})}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    result = mazebook.build_book(folder / "book.yaml", folder / "out", only=only)
    return Output(result.folder, result.warnings)


def is_colored(pixels):
    return np.ptp(pixels, axis=-1) > 60
