"""Not built yet."""

from mazebook.kinds.maze import PlainMaze


class Which(PlainMaze):
    title = "Which"
