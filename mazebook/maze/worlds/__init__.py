"""A maze of roads and a world go in, and a picture of a place comes out.

`picture.py` has the steps: the roads find their curves, the scenery is placed round them, and all is painted.
None of it changes a maze.
"""
