"""Not built yet."""

from mazebook.kinds.maze import PlainMaze


class Floors(PlainMaze):
    title = "Floors"
