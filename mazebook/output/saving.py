"""Files are written whole or not at all, and one that is briefly in use is waited for."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from secrets import token_hex

from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from mazebook.core.errors import BuildError, InputError


@retry(
    retry=retry_if_exception_type(PermissionError),
    wait=wait_exponential(multiplier=0.02, max=0.5),
    stop=stop_after_attempt(10),
    reraise=True,
)
def patiently(change: Callable[[], object]) -> None:
    """Make a change to the disk, and try again for about three seconds if it is refused.

    Windows refuses to rename or remove a file while a virus scanner, OneDrive or a reader has it open.
    """
    change()


def checked_suffix(file: Path, suffixes: Sequence[str]) -> str:
    if file.suffix.lower() not in suffixes:
        raise InputError(f'cannot tell the format of "{file}"; end its name in {", ".join(suffixes)}')
    return file.suffix.lower()


def replace_whole(
    file: Path, content: bytes, before_rename: Callable[[Path], None] = lambda draft: None
) -> None:
    """Write a draft beside the file, flush it and rename it. `before_rename` may raise to stop that."""
    draft = file.with_name(f".{token_hex(8)}")

    def rename() -> None:
        before_rename(draft)
        draft.replace(file)

    try:
        with draft.open("xb") as opened:
            opened.write(content)
            opened.flush()
            os.fsync(opened.fileno())
        patiently(rename)
    finally:
        patiently(lambda: draft.unlink(missing_ok=True))


def write_whole(file: Path, content: bytes) -> None:
    """Write a file that the user has named, outside any output folder."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        replace_whole(file, content)
    except OSError as error:
        raise BuildError(f"cannot write {file}: {error.strerror}; choose another file") from None
