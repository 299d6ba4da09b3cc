"""This module finds Pango, which package managers put where neither the system nor WeasyPrint looks."""

import ctypes
import ctypes.util
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

FOLDER_VARIABLE = "MAZEBOOK_PANGO"
INSTALL = {
    "darwin": "brew install pango",
    "win32": "install MSYS2 (msys2.org), then in its UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "apk add pango",
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
}
_FILES = {
    "darwin": ("libpangoft2-1.0.dylib",),
    "win32": ("libpangoft2-1.0-0.dll", "pangoft2-1.0-0.dll"),
    "linux": ("libpangoft2-1.0.so.0",),
}
"""This part of Pango needs all the rest, so if it loads they all do."""
_PREFIXES = {
    "darwin": ("/opt/homebrew", "/usr/local", "/opt/local"),
    "win32": (
        *(f"C:/msys64/{each}" for each in ("ucrt64", "mingw64", "clang64", "clangarm64")),
        "C:/Program Files/GTK3-Runtime Win64",
    ),
    "linux": ("/home/linuxbrew/.linuxbrew",),
}
_CONDA_HOMES = ("~/miniforge3", "~/miniconda3", "~/anaconda3")


@dataclass(frozen=True)
class Pango:
    folder: Path | None = None
    """There is no folder if the system finds Pango unaided."""
    faults: tuple[str, ...] = ()
    """These are the reasons why it cannot be loaded, if it cannot."""


def _system() -> str:
    return sys.platform if sys.platform in _FILES else "linux"


def _folders() -> list[Path]:
    """Return where to look: the active environment, then Python's own, then the package managers'."""
    named = (os.environ.get(name) for name in ("CONDA_PREFIX", "HOMEBREW_PREFIX"))
    prefixes = (*filter(None, named), sys.prefix, sys.base_prefix, *_PREFIXES[_system()], *_CONDA_HOMES)
    homes = [Path(os.path.expanduser(each)) for each in prefixes]  # noqa: PTH111 (Path's raises without a home)
    if _system() != "win32":
        return [home / "lib" for home in homes]
    told, path = (os.environ.get(name, "").split(";") for name in ("WEASYPRINT_DLL_DIRECTORIES", "PATH"))
    usual = (home / inner for home in homes for inner in ("Library/bin", "bin"))
    return [folder for folder in (*map(Path, told), *usual, *map(Path, path)) if folder.is_absolute()]


@cache
def find_pango() -> Pango:
    """Return the first copy that loads. The fault of each that does not is kept, to tell the user."""
    names, faults = _FILES[_system()], []
    if chosen := os.environ.get(FOLDER_VARIABLE):
        folders, absent = [Path(chosen).absolute()], f"{FOLDER_VARIABLE} is {chosen}, which has no {names[0]}"
    else:
        try:
            ctypes.CDLL(names[0])
            return Pango()
        except OSError as error:
            folders, absent = _folders(), str(error)
    for file in filter(os.path.isfile, dict.fromkeys(folder / name for folder in folders for name in names)):
        try:
            ctypes.CDLL(str(file))
            return Pango(file.parent)
        except OSError as error:
            faults.append(str(error) if str(file) in str(error) else f"{file}: {error}")
    return Pango(faults=tuple(faults or [absent]))


def _install_line() -> str:
    release = Path("/etc/os-release")
    system = sys.platform if sys.platform in INSTALL or not release.exists() else release.read_text("utf-8")
    lines = (line for name, line in INSTALL.items() if re.search(rf"\b{name}\b", system.lower()))
    return next(lines, INSTALL["debian"])


def fault_and_cure(faults: tuple[str, ...]) -> str:
    """Return what follows in a sentence that has come as far as "the Pango library"."""
    said = "".join(f"    {fault}\n" for fault in faults)
    return f"which could not be loaded:\n{said}To install it:\n    {_install_line()}"


@contextmanager
def loading_from(folder: Path | None) -> Iterator[None]:
    """Make WeasyPrint, while it is imported, load its libraries from this folder.

    It has no setting for that. All must come from one folder, since the system's HarfBuzz beside conda's
    Pango would crash.
    """
    import cffi

    dlopen, find_library = cffi.FFI.dlopen, ctypes.util.find_library

    def from_folder(ffi: Any, name: str, flags: int = 0) -> Any:
        for file in (Path(folder or "", name), Path(folder or "", f"{name}.dll")):
            if file.is_file():
                return dlopen(ffi, str(file), flags)
        raise OSError(f"{folder} has no {name}")

    if folder:
        cffi.FFI.dlopen = from_folder
        if hasattr(os, "add_dll_directory"):
            os.add_dll_directory(str(folder))
    elif sys.platform == "linux":
        # The right name loads without a search, which runs a compiler and a linker for each wrong one.
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        cffi.FFI.dlopen, ctypes.util.find_library = dlopen, find_library
