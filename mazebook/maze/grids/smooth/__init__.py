"""A grid whose rim is a picture's true outline. `fitting.py` has the steps in order.

Every choice is made among pixels, in whole numbers and exact distances, so that no geometry library's
version can change a maze.
"""
