"""Cells and edges. A tiling lists cell outlines, one builder derives the rest, and masks filter cells."""
