"""This folder makes and draws one maze: its shape, grid, passages, solution, grade and figure."""
