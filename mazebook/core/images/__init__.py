"""A user's image file goes in, and a checked `Picture` comes out that refers to no other file."""

from mazebook.core.images.picture import Picture, load_picture, pixels
from mazebook.core.images.raster import on_white

__all__ = ["Picture", "load_picture", "on_white", "pixels"]
