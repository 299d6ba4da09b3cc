"""A font file that a config names."""

from contextlib import suppress
from pathlib import Path

from mazebook.core.errors import InputError
from mazebook.core.files import Folder

MAX_FONT_BYTES = 200_000_000


def font_file(name: str, folder: Folder) -> Path:
    """One that is cut short would open, and print its last letters as blanks."""
    file = folder.find(name)
    if (size := file.stat().st_size) > MAX_FONT_BYTES:
        raise InputError(f'"{name}" is over the limit of {MAX_FONT_BYTES // 10**6} MB; use a smaller font')
    if _stated_size(file) > size:
        raise InputError(f'"{name}" is cut short or damaged; copy or download the font again')
    return file


def _stated_size(file: Path) -> int:
    from fontTools.ttLib.sfnt import SFNTReader

    # fontTools raises whatever its parsers happen to meet. What is no font at all is refused by its reader.
    with suppress(Exception), file.open("rb") as opened:
        reader = SFNTReader(opened, fontNumber=0)
        if not reader.flavor:
            return int(max(table.offset + table.length for table in reader.tables.values()))
    return 0
