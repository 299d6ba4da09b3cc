"""What WeasyPrint and a browser have in common as ways to lay out pages."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from mazebook.core.errors import BuildError
from mazebook.core.workers import scratch_prefix


@dataclass(frozen=True)
class LaidOut:
    pdf: bytes
    boxes: list[dict[str, tuple[float, ...]]]
    """For each page, the box of each figure by its id, in points."""
    fonts: list[str]
    """Their families. Those of the book's own begin with Mazebook."""
    warnings: list[str]
    missing: str
    """The characters that no font has. The PDF shows them as boxes, and must not be used."""


def cannot_lay_out(reason: str) -> str:
    return f"the pages cannot be laid out: {reason[:200]}; templates and images may load nothing else"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(prefix=scratch_prefix(), ignore_cleanup_errors=True) as folder:
            yield Path(folder)
    except OSError as error:
        # Without a folder that it can write to, tempfile names those that it tried.
        where = f" {tempfile.tempdir}" if tempfile.tempdir else ""
        raise BuildError(
            f"cannot write to the temporary folder{where}: {error.strerror}; "
            "free some space there, or set TMPDIR to another folder"
        ) from None
