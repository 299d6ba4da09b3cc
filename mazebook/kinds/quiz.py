"""Not built yet."""

from mazebook.kinds.maze import PlainMaze


class Quiz(PlainMaze):
    title = "Quiz"
