"""Solve a maze, measure it and tell it from others."""
