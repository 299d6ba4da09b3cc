"""The config on disk is replaced whole, and only if it still is what the editor last saw."""

import os
import shutil
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import Any

from mazebook.app.studio.editing import Edit, edited
from mazebook.config.document import MAX_BYTES, read_document
from mazebook.core.errors import BuildError, InputError, MazebookError
from mazebook.core.files import BOM, encoding_of, read_bytes
from mazebook.output.folder import digest
from mazebook.output.saving import replace_whole

UNDO_STEPS = 200
ONE_GO_S = 5.0
"""Typing in one field with no longer pause is one step to undo."""


class ChangedError(MazebookError):
    def __init__(self) -> None:
        super().__init__("the config was changed elsewhere, so your last change was not saved; make it again")


@dataclass(frozen=True)
class _Step:
    before: bytes
    after: bytes
    typed_in: str = ""
    at: float = 0


class ConfigFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = Lock()
        self._done, self._undone = deque[_Step](maxlen=UNDO_STEPS), list[_Step]()

    def _read(self) -> bytes:
        return read_bytes(self.path, self.path.name, MAX_BYTES)

    def _decoded(self, data: bytes) -> str:
        return data.decode(encoding_of(data, self.path.name)).removeprefix(BOM)

    @property
    def revision(self) -> str:
        try:
            return digest(self._read())
        except InputError as error:
            return digest(str(error).encode())

    def contents(self) -> dict[str, Any]:
        """Describe the config. `data` is None if a form cannot show it, and `text` if it is unreadable."""
        found: dict[str, Any] = {"revision": "", "text": None, "data": None, "undo": False, "redo": False}
        with self._lock, suppress(InputError):
            found["revision"] = self.revision
            saved = self._read()
            found |= {"revision": digest(saved), "undo": self._can_undo(saved), "redo": self._can_redo(saved)}
            found["text"] = self._decoded(saved)
            if isinstance(data := read_document(found["text"], self.path.name).data, dict):
                found["data"] = data
        return found

    @property
    def title(self) -> str:
        """Return the book's title on one line, or else the name of the file."""
        title = (self.contents()["data"] or {}).get("title")
        return (" ".join(title.split()) if isinstance(title, str) else "") or self.path.stem

    def _can_undo(self, saved: bytes) -> bool:
        """Allow no undo past a change that was made elsewhere, which would be lost."""
        return bool(self._done) and self._done[-1].after == saved

    def _can_redo(self, saved: bytes) -> bool:
        return bool(self._undone) and self._undone[-1].before == saved

    def edit(self, revision: str, edits: Sequence[Edit], typed_in: str = "") -> None:
        """Make all the edits as one step, or none. `typed_in` names the field, if they come from typing."""

        def change(text: str) -> str:
            for each in edits:
                text = edited(text, each, self.path.name)
            return text

        self._change(revision, change, typed_in)

    def rewrite(self, revision: str, text: str) -> None:
        """Replace the whole text, but keep the file's line endings, which a browser's text box loses."""
        self._change(revision, lambda old: text.replace("\n", "\r\n") if "\r\n" in old else text)

    def _change(self, revision: str, change: Callable[[str], str], typed_in: str = "") -> None:
        with self._lock:
            before = self._expected(revision)
            after = _encoded_like(before, change(self._decoded(before)), self.path.name)
            if after == before:
                return
            self._replace(before, after)
            last, now = self._done[-1] if self._can_undo(before) else None, time.monotonic()
            if last and typed_in and typed_in == last.typed_in and now - last.at < ONE_GO_S:
                before = self._done.pop().before
            self._done.append(_Step(before, after, typed_in, now))
            self._undone.clear()

    def undo(self, revision: str) -> None:
        with self._lock:
            if self._can_undo(saved := self._expected(revision)):
                self._replace(saved, self._done[-1].before)
                self._undone.append(self._done.pop())

    def redo(self, revision: str) -> None:
        with self._lock:
            if self._can_redo(saved := self._expected(revision)):
                self._replace(saved, self._undone[-1].after)
                self._done.append(self._undone.pop())

    def _expected(self, revision: str) -> bytes:
        if digest(saved := self._read()) != revision:
            raise ChangedError
        return saved

    def _replace(self, before: bytes, after: bytes) -> None:
        target = self.path.resolve()
        if not target.is_relative_to(self.path.parent.resolve()):
            raise InputError(f"{self.path.name} is a link out of its folder; open the file that it leads to")
        if not os.access(target, os.W_OK):
            raise InputError(f"{self.path.name} is read-only; allow changes to it, or open a copy")

        def before_rename(draft: Path) -> None:
            shutil.copymode(target, draft)
            self._expected(digest(before))  # again, since the flush or a wait for the file can take a while

        try:
            replace_whole(target, after, before_rename)
        except OSError as error:
            raise BuildError(f"cannot save {self.path.name}: {error.strerror}; it is as it was") from None


def _encoded_like(old: bytes, text: str, name: str) -> bytes:
    """Encode the text as the old file was. Windows-1252 has no emoji, so it may have to become UTF-8."""
    encoding = encoding_of(old, name)
    if old.decode(encoding).startswith(BOM):
        text = BOM + text
    data = text.encode("utf-8", "replace")
    with suppress(UnicodeEncodeError):
        data = text.encode(encoding)
    if len(data) > MAX_BYTES:
        raise InputError(f"the config would be over the limit of {MAX_BYTES // 10**6} MB; shorten it")
    return data
