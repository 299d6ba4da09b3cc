"""A grid with no walls, which is crossed by stepping only on the squares that fit a rule."""

from mazebook.kinds.rule.kind import Rule

__all__ = ["Rule"]
