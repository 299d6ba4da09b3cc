"""A maze whose route, once shaded, is a picture."""

from mazebook.kinds.reveal.kind import Reveal

__all__ = ["Reveal"]
