"""Several floors on one page, joined by ladders. `size` is that of each floor."""

from mazebook.kinds.floors.kind import Floors

__all__ = ["Floors"]
