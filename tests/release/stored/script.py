"""A program written against the first release. It prints what it learns, as JSON."""

import json
from pathlib import Path

import mazebook

maze = mazebook.make_maze(size="6x8", difficulty="hard", seed=7, theme="kids", trail="GO")
for ending in ("svg", "png", "pdf", "json"):
    maze.save(f"maze.{ending}", answer=True)
config = mazebook.load_config("book.yaml", seed="again", allow_outside=False)
result = mazebook.build_book(config, "built", only=["svg", "html"], jobs=1)
try:
    mazebook.make_maze(generator="krushkal")
except mazebook.MazebookError as error:
    problems = [(isinstance(each, mazebook.Problem), each.key, each.file) for each in error.problems]

learned = {
    "maze": [maze.id, maze.recipe, maze.effort, maze.traps, maze.passages, maze.solution, maze.warnings],
    "again": mazebook.make_maze(**maze.recipe) == maze,
    "types": [isinstance(maze, mazebook.Maze), isinstance(config, mazebook.Config)],
    "answer": ['id="answer"' in maze.svg(), 'id="answer"' in maze.svg(answer=True)],
    "saved": sorted(file.name for file in Path().glob("maze.*")),
    "config": [config.title, config.warnings],
    "result": [isinstance(result, mazebook.BuildResult), result.maze_count, result.page_count],
    "files": [file.relative_to(result.folder).as_posix() for file in result.files],
    "errors": [problems, issubclass(mazebook.BuildError, mazebook.MazebookError)],
}
print(json.dumps(learned))
