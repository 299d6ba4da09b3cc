"""Not built yet."""

from mazebook.kinds.maze import PlainMaze


class OneWay(PlainMaze):
    title = "OneWay"
