"""Not built yet."""

from mazebook.kinds.maze import PlainMaze


class Keys(PlainMaze):
    title = "Keys"
