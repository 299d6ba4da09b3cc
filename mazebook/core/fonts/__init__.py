"""Text and a font go in. Widths, line breaks, outlines or a cut-down font for embedding come out."""
