"""A picture goes in, and a grid whose rim is its true outline comes out. `fitting.py` has the steps.

Every choice is made among pixels, in whole numbers and exact distances, so that no geometry library's version
can change a maze.
"""
