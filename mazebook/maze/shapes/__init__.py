"""Shapes, and the silhouettes that grids are cut to."""
