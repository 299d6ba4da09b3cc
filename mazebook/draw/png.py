"""Our own SVG as PNG."""

PRINT_DPI = 300


def png(svg: str, width_px: int | None = None) -> bytes:
    """At print resolution, unless a width is given."""
    from resvg_py import svg_to_bytes

    return bytes(svg_to_bytes(svg, width=width_px, dpi=PRINT_DPI, skip_system_fonts=True))
