"""Doors on the way open with keys that are fetched from side branches."""

from mazebook.kinds.keys.kind import Keys

__all__ = ["Keys"]
