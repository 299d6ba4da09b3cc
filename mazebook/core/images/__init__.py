"""Users' images: read once, checked, and unable to refer to anything outside themselves."""

from mazebook.core.images.picture import Picture, load_picture, on_white, pixels

__all__ = ["Picture", "load_picture", "on_white", "pixels"]
