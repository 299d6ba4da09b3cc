"""The files for a pack's buyers are sorted here into as few as a shop takes, each small enough for it."""

import zlib
from collections.abc import Callable, Iterator, Mapping
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from mazebook.config.printers import MOST_DOWNLOAD_BYTES, MOST_DOWNLOADS
from mazebook.config.settings import Settings
from mazebook.output.folder import Ledger

FOR_BUYERS = ("pdf", "pages", "png", "svg")
ENTRY_BYTES = 128
"""A zip needs no more than this for a member, besides its data and twice its name."""

Read = Callable[[str], bytes]
"""This gives the content of a file of the build, by its name."""


class Download(NamedTuple):
    """A download is what a seller uploads to a shop."""

    files: dict[str, list[str]]
    """Each name leads to the members of that zip, or to the one PDF that it is."""
    sizes: Mapping[str, int]
    """Each member takes so many bytes in a zip."""

    @property
    def too_large(self) -> list[str]:
        return [name for name, size in self.sizes.items() if size > MOST_DOWNLOAD_BYTES]

    @property
    def fits(self) -> bool:
        return len(self.files) <= MOST_DOWNLOADS and not self.too_large

    def written(self, read: Read) -> Iterator[tuple[str, bytes]]:
        for name, members in self.files.items():
            yield f"download/{name}", _zipped(members, read) if name.endswith(".zip") else read(name)


def is_download(settings: Settings) -> bool:
    """Say whether the book is sold as files."""
    return "listing" in settings.outputs and not settings.printer


def download_of(settings: Settings, ledger: Ledger, read: Read) -> Download:
    """Sort the buyers' files. The PDFs stay out of the zips if they can, since a phone opens those."""
    outputs = [each for each in FOR_BUYERS if each in settings.outputs]
    names = [name for output in outputs for name in sorted(ledger) if ledger[name]["output"] == output]
    sizes = {name: _size_in_a_zip(name, read(name)) for name in names if _is_wanted(name, settings)}
    pdfs = {name: [name] for name in sizes if name.endswith(".pdf")}
    pictures = {name: size for name, size in sizes.items() if name not in pdfs}
    apart = Download(pdfs | _filled("pictures", pictures), sizes)
    return apart if apart.fits else Download(_filled("part", sizes), sizes)


def _is_wanted(name: str, settings: Settings) -> bool:
    if name.startswith("cover"):
        return not settings.opens_with_cover
    return settings.answers != "none" or "-answer." not in name


def _size_in_a_zip(name: str, data: bytes) -> int:
    return len(zlib.compress(data) if _compression(name) else data) + ENTRY_BYTES + 2 * len(name.encode())


def _compression(name: str) -> int:
    return ZIP_DEFLATED if name.endswith(".svg") else ZIP_STORED


def _filled(stem: str, sizes: Mapping[str, int]) -> dict[str, list[str]]:
    """Fill one zip after another, so that the pages stay in their order."""
    zips, left = list[list[str]](), 0
    for name, size in sizes.items():
        if size > left:
            zips.append([])
            left = MOST_DOWNLOAD_BYTES
        zips[-1].append(name)
        left -= size
    if len(zips) == 1:
        return {f"{stem}.zip": zips[0]}
    return {f"{stem}-{number}-of-{len(zips)}.zip": members for number, members in enumerate(zips, 1)}


def _zipped(members: list[str], read: Read) -> bytes:
    """Return a zip that has no dates in it, so that it changes only when its members do."""
    with ZipFile(archive := BytesIO(), "w") as zipped:
        for name in members:
            info = ZipInfo(name)
            info.create_system, info.external_attr = 3, 0o100644 << 16
            zipped.writestr(info, read(name), _compression(name))
    return archive.getvalue()
