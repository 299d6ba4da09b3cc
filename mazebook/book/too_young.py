"""For ages three to five a picture has so few cells that it may make a poor maze. A world is then offered."""

import numpy as np

from mazebook.book.sheets import Sheet
from mazebook.core.geometry import Path
from mazebook.kinds.registry import kind_of
from mazebook.maze.grids.curved import FittedGrid
from mazebook.maze.grids.grid import OUTSIDE
from mazebook.maze.grids.registry import artwork_of
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.recipe import PLAIN
from mazebook.maze.shapes.faces import face_in

OLDEST = 5
MOST_CELLS = 120
"""The walls of a finer maze are a texture over its picture, and are not taken for part of it."""
LEAST_WRONG_TURNS = 2
HOMES = {
    "farm": "🐶🐕🐩🐮🐄🐂🐷🐖🐑🐏🐐🐴🐎🦄🐔🐓🐣🐤🐥🦆🦃🚜🌽🍎🍏🤠",
    "town": "🐱🐈🚗🚕🚙🚌🚎🏎🚓🚔🚑🚒🚐🚚🚛🛻🚘🚍🚲🛴🛵🏍🏠🏡🏫🍦🍕🎂🧁🎁🎈⚽",
    "jungle": "🐵🐒🦍🦧🦁🐯🐅🐆🐘🦒🦓🦛🦏🐼🐨🦥🦜🐊🐍🦎🦚🍌🍍🌴",
    "burrow": "🐰🐇🐭🐁🐀🐹🦊🦡🦔🐿🦫🐜🪱🥕",
    "reef": "🐟🐠🐡🐙🦑🦀🦞🦐🐳🐋🐬🦈🐢🐚🪼🧜🤿",
    "space": "🚀🛸👽👾🤖🛰🪐🌍🌎🌏🌙🌛🌜🌝⭐🌟☄",
    "snow": "⛄☃🐧🦭🦌🎅🤶🎄🛷❄🐺",
    "haunted": "👻🎃🦇🕷💀🧙🧛🧟🦉👹😈🏰",
    "railway": "🚂🚃🚄🚅🚆🚇🚈🚊🚋🚞",
    "pirates": "⛵🚢🚤🛶⚓☠🏴🏝💎👑",
    "dinosaurs": "🦕🦖🐉🐲🌋🥚",
}
"""These pictures are at home in each world. Any other goes to the garden."""


def why_unsuitable(sheet: Sheet) -> str | None:
    """Return why a picture maze does not suit a small child, and what to write instead, if it does not."""
    puzzle, shape, age = sheet.puzzle, sheet.spec.recipe.shape, sheet.spec.sizing.age
    if not (age and age <= OLDEST and isinstance(puzzle, WalledPuzzle)):
        return None
    if not (shape.picture or shape.kind == "emoji") or len(puzzle.grid) > MOST_CELLS:
        return None
    if sheet.look.art and is_defaced(puzzle):
        fault = f'the walls of {sheet.spec.name} run through the face of "{shape}"'
    elif puzzle.recipe.kind == PLAIN and (count := wrong_turns(puzzle)) < LEAST_WRONG_TURNS:
        fault = f'"{shape}" leaves {sheet.spec.name} {"only one" if count else "no"} real wrong turn'
    else:
        return None
    first = "" if shape.picture else str(shape)[0]
    world = next((name for name, pictures in HOMES.items() if first and first in pictures), "garden")
    cure = f'write "world: {world}" and "markers: {{start: {shape}}}" in place of shape'
    if "world" not in kind_of(puzzle.recipe).keys:
        cure = "use a shape that has no face"
    return f"at age {age} {fault}; {cure}"


def is_defaced(puzzle: WalledPuzzle) -> bool:
    """Say whether a wall that is no line of the picture touches its eyes, its nose or its mouth."""
    grid, recipe = puzzle.grid, puzzle.recipe
    if not (isinstance(grid, FittedGrid) and recipe.size):
        return False
    if not (face := face_in(artwork_of(recipe.shape, recipe.size))):
        return False
    is_wall = grid.walls(puzzle.maze.open_edges()) & (grid.sides[:, 1] != OUTSIDE) & ~grid.borders
    if not is_wall.any():
        return False
    points = grid.in_picture(np.concatenate(Path.curves(grid.cubics[is_wall]).flattened()))
    box = face.features.grown(0.01)
    return bool(((points > box[:2]) & (points < box[2:])).all(axis=1).any())


def wrong_turns(puzzle: WalledPuzzle) -> int:
    """Count the ways that leave the route and go on for at least two steps."""
    links, route = puzzle.maze.links(), set(puzzle.solution.tolist())
    turns = (other for cell in route for other in links[cell] if other not in route)
    return sum(any(beyond not in route for beyond in links[other]) for other in turns)
