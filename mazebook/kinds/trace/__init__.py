"""One wide road from a picture to its mate, for pencil control."""

from mazebook.kinds.trace.kind import Trace

__all__ = ["Trace"]
