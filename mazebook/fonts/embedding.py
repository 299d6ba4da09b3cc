"""Fonts cut down to the characters that a page uses, for embedding in it."""

import logging
from functools import lru_cache
from io import BytesIO
from pathlib import Path


@lru_cache(maxsize=32)
def woff_subset(face: Path, characters: frozenset[str]) -> bytes:
    from fontTools import subset
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)  # it remarks on each table that it drops
    font = TTFont(BytesIO(face.read_bytes()), recalcTimestamp=False, recalcBBoxes=False, lazy=True)
    subsetter = subset.Subsetter(subset.Options(hinting=False))
    subsetter.populate(unicodes=sorted(map(ord, characters)))
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(saved := BytesIO())
    return saved.getvalue()
