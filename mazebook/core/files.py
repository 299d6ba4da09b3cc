"""The files that a config names are read only from its own folder, unless the user allows more."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from unicodedata import normalize

from mazebook.core.errors import InputError, Problem, did_you_mean
from mazebook.core.images import Picture, load_picture
from mazebook.core.values import QUOTES

MAX_TEXT_BYTES = 1_000_000
MAX_FONT_BYTES = 200_000_000
BOM = "\ufeff"
_WITH_BOM = ("utf-32-le", "utf-16-le", "utf-16-be")


@dataclass(frozen=True)
class Folder:
    path: Path
    allow_outside: bool = False
    used: set[Path] = field(default_factory=set, compare=False)
    """These files were asked for, found or not, so a preview must watch them."""
    warnings: list[Problem] = field(default_factory=list, compare=False)
    levels: frozenset[str] = frozenset()
    """The config gives these names to levels, so its class lists may use them."""
    beside: Path | None = None
    """Names are looked up here instead, while a file is read that names others, as a world does."""

    def find(self, name: str, folder: bool = False) -> Path:
        """Return the file, or with `folder` the folder, that the config means by this name."""
        spelled = name.strip().strip(QUOTES).replace("\\", "/")
        if not spelled:
            raise InputError("the name is empty; write one, or remove the line")
        try:
            # macOS stores accents in file names decomposed.
            forms = [
                ((self.beside or self.path) / normalize(form, spelled)).resolve() for form in ("NFC", "NFD")
            ]
            path = next((each for each in forms if each.exists()), forms[0])
            if not (self.allow_outside or path.is_relative_to(self.path.resolve())):
                raise InputError(
                    f'"{name}" is outside the config\'s folder; move it there, or pass --allow-outside '
                    "if you trust this config"
                )
            self.used.add(path)
            if path.is_dir() if folder else path.is_file():
                return path
            if path.exists():
                raise InputError(f'"{name}" is not {"a folder" if folder else "a plain file"}; name one')
            beside = [each.name for each in path.parent.iterdir()] if path.parent.is_dir() else []
        except (OSError, ValueError, RuntimeError):
            raise InputError(f'"{name[:80]}" is not a path that can be opened; check it') from None
        advice = (
            did_you_mean(path.name, beside)
            or f"paths are relative to {'this file' if self.beside else 'the config'}"
        )
        raise InputError(f'there is no {"folder" if folder else "file"} "{name}"; {advice}')

    def has_folder(self, name: str) -> bool:
        try:
            return (self.path / name).is_dir()
        except (OSError, ValueError):
            return False

    def picture(self, name: str) -> Picture:
        return load_picture(self.find(name), name)

    def font(self, name: str) -> Path:
        """Find a font file. One that is cut short is refused, since it would print some letters as blanks."""
        file = self.find(name)
        if (size := file.stat().st_size) > MAX_FONT_BYTES:
            limit = MAX_FONT_BYTES // 10**6
            raise InputError(f'"{name}" is over the limit of {limit} MB; use a smaller font')
        if _stated_size(file) > size:
            raise InputError(f'"{name}" is cut short or damaged; copy or download the font again')
        return file


def _stated_size(font: Path) -> int:
    from fontTools.ttLib.sfnt import SFNTReader

    # fontTools raises whatever its parsers happen to meet. What is no font at all is refused by its reader.
    with suppress(Exception), font.open("rb") as opened:
        reader = SFNTReader(opened, fontNumber=0)
        if not reader.flavor:
            return int(max(table.offset + table.length for table in reader.tables.values()))
    return 0


def read_bytes(file: Path, name: str, most_bytes: int) -> bytes:
    try:
        with file.open("rb") as opened:
            data = opened.read(most_bytes + 1)
    except OSError as error:
        raise InputError(f'cannot read "{name}": {error.strerror}; check the path') from None
    if len(data) > most_bytes:
        raise InputError(f'"{name}" is over the limit of {most_bytes // 10**6} MB; shorten it')
    return data


def encoding_of(data: bytes, name: str) -> str:
    """Return UTF-8, UTF-16 or, failing those, Windows-1252. A BOM decodes as U+FEFF."""
    if data.startswith((b"{\\rtf", b"PK\x03\x04")):
        raise InputError(f'"{name}" is a word processor\'s file; save it as plain text')
    declared = [encoding for encoding in _WITH_BOM if data.startswith(BOM.encode(encoding))]
    if not declared and b"\0" in data[:2]:
        declared = ["utf-16-le" if data[0] else "utf-16-be"]
    for encoding in declared[:1] or ["utf-8", "cp1252"]:
        with suppress(UnicodeDecodeError):
            data.decode(encoding)
            return encoding
    raise InputError(f'"{name}" is not text that can be read; save it as UTF-8')


def read_text(
    file: Path, name: str, warnings: list[Problem] | None = None, most_bytes: int = MAX_TEXT_BYTES
) -> str:
    data = read_bytes(file, name, most_bytes)
    if (encoding := encoding_of(data, name)) == "cp1252" and warnings is not None:
        message = "this is not UTF-8, so it was read as Windows-1252; check its accents, or save it as UTF-8"
        warnings.append(Problem(message, name))
    return data.decode(encoding).removeprefix(BOM)
