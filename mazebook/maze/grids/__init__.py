"""A tiling, a size and a shape go in, and a grid of cells and edges comes out."""
