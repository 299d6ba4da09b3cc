"""The release, where any layer may import it."""

__version__ = "1.0.0"
