"""Boxes that each ask a question, joined by arrows that carry its answers."""

from mazebook.kinds.quiz.kind import Quiz

__all__ = ["Quiz"]
