"""Not built yet."""

from mazebook.kinds.maze import PlainMaze


class Trace(PlainMaze):
    title = "Trace"
