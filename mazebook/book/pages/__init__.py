"""Specs and their grids go in, and a `Plan` comes out: the pages in order, and a slot for each puzzle.

Python places every box, because page numbers, the gutter and `corridor` are all needed before any maze is
carved. Lengths are in points from the page's top left corner. Nothing here changes a size or a difficulty.
"""
