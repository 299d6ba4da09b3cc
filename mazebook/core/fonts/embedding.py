"""A font is cut down to the characters that a page uses, for embedding in it."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

# The numbers of a font's names.
FAMILY, STYLE, UNIQUE, FULL, POSTSCRIPT = 1, 2, 3, 4, 6
NOTICES = {0, 13, 14}
"""The copyright, the licence and its address must stay in every copy."""
WINDOWS_ENGLISH = 3, 1, 0x409


def _unpacked(font: bytes) -> bytes:
    """Unpack a user's font that is a WOFF already, which HarfBuzz cannot read."""
    if not font.startswith(b"wOF"):
        return font
    from fontTools.ttLib import TTFont

    (plain := TTFont(BytesIO(font), recalcTimestamp=False)).flavor = None
    plain.save(saved := BytesIO())
    return saved.getvalue()


def _renamed(table: bytes, family: str) -> bytes:
    from fontTools.ttLib import TTFont, newTable

    (names := newTable("name")).decompile(table, font := TTFont())
    style = names.getDebugName(STYLE) or "Regular"
    full, plain = f"{family} {style}", f"{family}-{style}".replace(" ", "")
    names.names = [each for each in names.names if each.nameID in NOTICES]
    for number, text in {FAMILY: family, STYLE: style, UNIQUE: plain, FULL: full, POSTSCRIPT: plain}.items():
        names.setName(text, number, *WINDOWS_ENGLISH)
    return bytes(names.compile(font))


@lru_cache(maxsize=32)
def woff_subset(face: Path, characters: frozenset[str], family: str) -> bytes:
    """Return the cut-down font under the name `family`, since a licence may reserve the old name."""
    import uharfbuzz
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update({*map(ord, characters)})
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    wanted.name_id_set.update(NOTICES)
    cut = uharfbuzz.subset(uharfbuzz.Face(_unpacked(face.read_bytes())), wanted)
    tables = SFNTReader(BytesIO(cut.blob.data))
    writer = SFNTWriter(saved := BytesIO(), len(tables.keys()), tables.sfntVersion, "woff")
    for tag in tables.keys():  # noqa: SIM118 (it cannot be iterated)
        writer[tag] = _renamed(tables[tag], family) if tag == "name" else tables[tag]
    writer.close()
    return saved.getvalue()
