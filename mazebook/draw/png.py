"""Our own SVG as PNG."""

from typing import Final

PRINT_DPI = 300


def png(svg: str, width_px: int | None = None, smooth: bool = True) -> bytes:
    """At print resolution, unless a width is given. Without `smooth`, no colours are blended."""
    from resvg_py import svg_to_bytes

    edges: Final = "geometric_precision" if smooth else "crisp_edges"
    return bytes(
        svg_to_bytes(svg, width=width_px, dpi=PRINT_DPI, shape_rendering=edges, skip_system_fonts=True)
    )
