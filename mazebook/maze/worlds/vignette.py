"""A vignette is a round window on a world, with one picture standing large in front of it."""

from mazebook.core.geometry import Box
from mazebook.maze.draw.art import picture_layers
from mazebook.maze.draw.colors import WHITE
from mazebook.maze.draw.figure import Figure, Stroke
from mazebook.maze.draw.look import Look
from mazebook.maze.shapes.drawings import Art
from mazebook.maze.worlds.landscape import Landscape, Scale
from mazebook.maze.worlds.things import pen_for
from mazebook.maze.worlds.world import Scenario, Stage, thing_for

# Of its diameter.
UNIT, HORIZON = 0.16, 0.42
PICTURE, PICTURE_DOWN = 0.54, 0.57


def vignette(art: Art, scenario: Scenario, look: Look, side_pt: float) -> Figure:
    stage, scale = Stage.alone(side_pt, side_pt), Scale(side_pt * UNIT, side_pt * UNIT, side_pt * HORIZON)
    room = Box.centered((side_pt / 2, side_pt * PICTURE_DOWN), side_pt * PICTURE, side_pt * PICTURE)
    layers, box = picture_layers(art, room, look)
    landscape = Landscape(scenario, stage, scale, f"vignette {scenario.turn}", [thing_for(art)])
    landscape.keep_clear(box.grown(-side_pt * 0.02))
    landscape.ground.outside |= ~landscape.ground.within(stage.room.grown(-side_pt * 0.1))
    landscape.fill_the_distance()
    landscape.fill_the_ground(0.6)
    pen = pen_for(scenario.world, scale.unit_pt, look.palette.gray, look.least_line_pt)
    frame = pen.outline if pen.is_line_art else look.palette.accent, max(side_pt * 0.012, pen.line_pt)
    backdrop = landscape.painted(pen, is_alone=True)._replace(radius_pt=side_pt / 2 - frame[1], frame=frame)
    outlines = (each for each in layers[-1:] if isinstance(each, Stroke))
    halo = [Stroke(each.path, WHITE, each.width_pt + side_pt * 0.025) for each in outlines]
    return Figure(side_pt, side_pt, (*halo, *layers), backdrop=backdrop)
