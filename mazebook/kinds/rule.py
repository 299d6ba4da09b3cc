"""Not built yet."""

from mazebook.kinds.maze import PlainMaze


class Rule(PlainMaze):
    title = "Rule"
