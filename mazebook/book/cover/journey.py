"""In the layout `journey`, a maze of roads runs through the world on the front."""

from collections.abc import Sequence
from dataclasses import replace
from math import log

import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.book.cover import picks
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.paper import covered
from mazebook.book.cover.seal import add_seal_in_a_gap
from mazebook.book.cover.stickers import add_mascot, scatter
from mazebook.book.mascot import turn_of, world_of
from mazebook.book.sheets import Sheet
from mazebook.config.worlds import story_for
from mazebook.core.geometry import Box
from mazebook.core.images import Picture
from mazebook.kinds.making import ink_of, make_puzzle, measures_in
from mazebook.maze.draw.figure import Figure, Layer, Stroke
from mazebook.maze.draw.look import Look, Markers
from mazebook.maze.grids.grid import RoadGrid
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.making.recipe import PLAIN, Recipe
from mazebook.maze.worlds.plan import ROW, RoadMeasures
from mazebook.maze.worlds.world import Mood, Scenario, Story, World

PLACES = 62
"""With about so many places, the maze is a real puzzle and its roads still show in a thumbnail."""
MOST_MISFIT = 0.22
"""A page suits the front if the logarithms of its places and its proportions are this near the best."""
LEAST_LATTICE = 5
TRIES = 6
HERO = 27
"""The hero is so many hundredths of the front's shorter side tall."""
MASCOT = 34


def journey_front(draft: Draft, room: Box) -> None:
    """Add the roads with their hero and their goal, the seal and the stickers."""
    frame, unit = draft.picture_frame(draft.wrap.front), draft.unit
    spot = Box(room.left if draft.is_wide else frame.left, room.top - unit * 2, frame.right, room.bottom)
    has_own_place = isinstance(draft.mascot, Picture)  # as the hero, the author's image would be redrawn
    if has_own_place:
        spot = spot._replace(right=spot.right - unit * MASCOT * 0.6)
    hero_pt = min(unit * HERO, spot.height * 0.29, spot.width * 0.3)
    aspect = spot.width / (spot.height - hero_pt)
    sheet = _page_for(draft, aspect)
    story = _story(draft, sheet)
    figure = _figure(
        sheet.puzzle if sheet else _made(draft, aspect), _look(draft, story), spot, hero_pt, draft
    )
    points = picks.begun_line(figure, spot)
    pencil = picks.pencil_at(points[-1], spot, unit * 27, draft.look)
    draft.layers += [*figure.layers, picks.begun_stroke(figure, points)]
    draft.shown += filter(None, [sheet])
    draft.pictures_used += (each.art for each in (story.hero, story.goal) if each)
    draft.roads += [_covered_by(figure.layers, unit * 0.5), *(shapely.box(*box) for box in figure.markers)]
    draft.taken += [*draft.roads, covered(pencil[0].path.flattened())]
    if story.goal and story.goal.sails and not (draft.world and draft.world.is_side_view):
        draft.sea_round = max(figure.markers, key=lambda box: (box.center[1] > spot.center[1], box.height))
    if has_own_place:
        add_mascot(
            draft,
            Box(0, 0, unit * MASCOT, unit * MASCOT).moved(
                frame.right - unit * MASCOT, room.bottom - unit * MASCOT
            ),
        )
    # Between the roads there is room for scenery, but a sticker there would confuse the maze.
    draft.taken.append(maze := draft.roads[0].buffer(unit * 9, 3).buffer(-unit * 9, 3))
    add_seal_in_a_gap(draft, room)
    draft.layers += pencil
    scatter(draft, draft.wrap.front, most=1)
    draft.taken.remove(maze)


def _page_for(draft: Draft, aspect: float) -> Sheet | None:
    """Return the author's choice, or else a page in the cover's world whose roads suit the room."""
    if number := draft.cover.maze:
        return draft.book.sheets[number - 1]

    def misfit(sheet: Sheet) -> float:
        grid = sheet.puzzle.grid
        assert isinstance(grid, RoadGrid)
        columns, rows = grid.lattice
        return max(abs(log(len(grid) / PLACES)), abs(log(columns / (rows * ROW) / aspect)))

    sheets = (
        each for each in draft.book.sheets if each.puzzle.recipe.kind == PLAIN and not each.puzzle.trail
    )
    best = min((each for each in sheets if world_of(each) is draft.world), key=misfit, default=None)
    return best if best and misfit(best) < MOST_MISFIT else None


def _made(draft: Draft, aspect: float) -> Puzzle:
    """Make a few mazes for the cover, and return the one with most roads and forks."""
    rows = min(max(round((PLACES / aspect / ROW) ** 0.5), LEAST_LATTICE), 9)
    size = Size(max(round(PLACES / rows), LEAST_LATTICE), rows)
    seeds = (f"cover {draft.book.settings.seed} {turn_of(draft.book)} {at}" for at in range(TRIES))
    made = (make_puzzle(Recipe(size, grid="roads", seed=seed)) for seed in seeds)
    return max(
        made, key=lambda puzzle: len(puzzle.passages()) + 2 * sum(len(ways) > 2 for ways in puzzle.moves())
    )


def _story(draft: Draft, sheet: Sheet | None) -> Story:
    """Return a chosen page's own story, or else one whose hero is the mascot."""
    assert draft.world
    is_named = draft.cover.mascot not in (None, True, False)
    if sheet and draft.cover.maze and world_of(sheet) is draft.world and not is_named:
        return sheet.look.scenario.story
    hero = None if isinstance(draft.mascot, Picture) else draft.mascot
    return story_for(draft.world, Markers(start=hero), turn_of(draft.book))


def _look(draft: Draft, story: Story) -> Look:
    """Return the look of the roads alone. The cover has scenery of its own, so none is placed for them."""
    world, mood = draft.world, draft.mood
    assert world
    bare = World(
        world.name,
        outline=world.outline,
        is_side_view=world.is_side_view,
        way=world.way,
        moods=(Mood(sky=mood.sky, ground=mood.ground),),
        dead_ends=world.dead_ends,
    )
    return replace(draft.look, scenario=Scenario(bare, story))


def _figure(puzzle: Puzzle, look: Look, spot: Box, hero_pt: float, draft: Draft) -> Figure:
    """Draw the roads in their spot, under a larger hero than a page has, and set the horizon behind it."""
    puzzle = replace(puzzle, trail={})

    def measured(extra_pt: float) -> RoadMeasures:
        sizes = measures_in(puzzle, look, spot.width, spot.height - extra_pt)
        assert isinstance(sizes, RoadMeasures)
        return sizes

    sizes = measured(extra_pt := max(hero_pt - measured(0).plan.hero_pt, 0))
    plan = sizes.plan
    plan = plan._replace(
        room=Box(0, 0, spot.width, spot.height),
        land=plan.land.moved(0, extra_pt),
        lattice=plan.lattice.moved(0, extra_pt),
        hero_pt=plan.hero_pt + extra_pt,
        horizon_pt=plan.horizon_pt + extra_pt * (1 if look.scenario.world.is_side_view else 0.7),
    )
    if draft.mood.sky:
        draft.horizon_pt = spot.top + plan.horizon_pt
    figure = ink_of(puzzle, look, replace(sizes, plan=plan)).figure()
    return replace(figure, backdrop=None).reframed(draft.wrap.sheet.moved(-spot.left, -spot.top))


def _covered_by(layers: Sequence[Layer], margin_pt: float) -> Geometry:
    """Return the area of the roads and of all that stands on them."""
    lines = (
        shapely.MultiLineString(each.path.flattened(3)).simplify(1).buffer(each.width_pt / 2 + margin_pt, 2)
        for each in layers
        if isinstance(each, Stroke) and each.width_pt > margin_pt * 0.3
    )
    return shapely.union_all([*lines]).buffer(margin_pt * 2, 2).buffer(-margin_pt * 2, 2)
