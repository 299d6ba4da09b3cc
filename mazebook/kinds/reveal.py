"""Not built yet."""

from mazebook.kinds.maze import PlainMaze


class Reveal(PlainMaze):
    title = "Reveal"
