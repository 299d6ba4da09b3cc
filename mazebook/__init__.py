"""Printable maze books, worksheets and galleries from a YAML config."""

__version__ = "1.0.0"
