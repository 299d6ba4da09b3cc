"""Fonts for the text in a user's SVG. resvg leaves out any text whose font is not installed."""

from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

_BUNDLED = str(Path(__file__).parent.parent / "fonts" / "files")
_FOR_MAZES = (
    *(
        f"{name}-{face}"
        for name in ("Andika", "AtkinsonHyperlegible")
        for face in ("Regular", "Bold", "Italic")
    ),
    *("Fredoka-SemiBold", "YoungSerif-Regular", "NotoEmoji-Regular"),
)
"""Their order decides which supplies a letter that another lacks, so a change here changes mazes."""
_LAST_RESORT = "Atkinson Hyperlegible"
_STAND_INS = {
    "serif": ("DejaVu Serif", "Noto Serif"),
    "sans-serif": ("DejaVu Sans", "Noto Sans"),
    "monospace": ("DejaVu Sans Mono", "Noto Sans Mono"),
    "cursive": (),
    "fantasy": (),
}
"""For each generic family, if resvg's own choice is missing. An unknown font falls back to the serif."""


def bundled_font_options(has_text: bool) -> dict[str, Any]:
    """Returns arguments for resvg with which it draws text alike on every machine."""
    files = [str(Path(_BUNDLED, f"{name}.ttf")) for name in _FOR_MAZES if has_text]
    families = {f"{generic.replace('-', '_')}_family": "Andika" for generic in _STAND_INS}
    return {"skip_system_fonts": True, "font_files": files, **families}


def font_options(has_text: bool) -> dict[str, Any]:
    """Arguments for resvg, with which it draws all text."""
    return {"font_dirs": [_BUNDLED], **_stand_ins()} if has_text else {"skip_system_fonts": True}


@cache
def _stand_ins() -> dict[str, str]:
    return {
        f"{generic.replace('-', '_')}_family": next(filter(_draws, names), _LAST_RESORT)
        for generic, names in _STAND_INS.items()
        if not _draws(generic)
    }


def _draws(family: str) -> bool:
    from PIL import Image
    from resvg_py import svg_to_bytes

    sample = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">'
        f'<text y="16" font-family="{family}">H</text></svg>'
    )
    return Image.open(BytesIO(svg_to_bytes(sample))).getbbox() is not None
