"""From a puzzle to strokes, and from strokes to SVG and PNG. Drawing never asks which tiling it has."""
