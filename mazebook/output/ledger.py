"""The list of the files that mazebook wrote into an output folder."""

import json
import re
from functools import cache
from hashlib import file_digest, sha256
from pathlib import Path

Ledger = dict[str, dict[str, str]]
"""For each file: the `output` that it belongs to, the `stamp` of the book that it shows and its `sha256`."""

_KEYS = ("output", "stamp", "sha256")
_LEADS_ELSEWHERE = re.compile(r"^\.|(^|/)\.*(/|$)|[\\:\0]")
_DIGITS = 24


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:_DIGITS]


def digest_of(file: Path) -> str | None:
    """None for a link, a folder or nothing at all: mazebook writes only plain files."""
    if file.is_symlink() or not file.is_file():
        return None
    with file.open("rb") as opened:
        return file_digest(opened, sha256).hexdigest()[:_DIGITS]


def obstacle(folder: Path, subfolder: str) -> Path | None:
    """A link or a file where this path needs a folder."""
    for part in filter(None, subfolder.split("/")):
        folder /= part
        if folder.is_symlink() or (folder.exists() and not folder.is_dir()):
            return folder
    return None


def ledger_json(ledger: Ledger) -> str:
    return json.dumps(ledger, sort_keys=True)


def read_ledger(file: Path, folder: Path) -> Ledger:
    """A ledger can come with a stranger's folder, so names that lead out of `folder` are dropped."""
    is_clear = cache(lambda subfolder: not obstacle(folder, subfolder))
    try:
        return {
            name: {key: str(record[key]) for key in _KEYS}
            for name, record in json.loads(file.read_text("utf-8")).items()
            if not _LEADS_ELSEWHERE.search(name) and is_clear(name.rpartition("/")[0])
        }
    except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return {}
