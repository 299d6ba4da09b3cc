"""A recipe goes in, and one maze comes out, with its solution, its grade and its figure.

The steps are the folders `shapes`, `grids`, `generators`, `solving`, `making` and `draw`.
"""
