"""Several starts, and only one gets there."""

from mazebook.kinds.which.kind import Which

__all__ = ["Which"]
