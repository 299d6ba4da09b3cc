"""Ways to spoil a maze of roads. Each gives layers in the figure's points, at a place chosen by chance."""

from contextlib import closing
from dataclasses import replace
from io import BytesIO

import pypdfium2 as pdfium
from pikepdf import Pdf, Stream

from mazebook.book.manifest import BOX_MARGIN_PT
from mazebook.core.geometry import Box, Path, length, turned, unit
from mazebook.kinds.making import ink_of
from mazebook.maze.draw.figure import Fill, Stroke
from mazebook.maze.worlds.things import Prop
from mazebook.maze.worlds.world import Thing
from mazebook.output.pdf.canvas import Canvas
from mazebook.output.proof.expected import expected_figure
from mazebook.output.proof.mazes import maze_faults
from mazebook.output.proof.rules import rules_of


def drawing_of(sheet, is_answer=False):
    return ink_of(sheet.puzzle, *sheet.printed_as(is_answer)).drawing


def open_doors(drawing):
    """The passages that are well away from every bridge, end and letter."""
    roads, maze = drawing.roads, drawing.puzzle.maze
    taken = {cell for crossing in maze.crossings for cell in crossing} | set(drawing.puzzle.trail)
    return [(a, b) for a, b in maze.passages.tolist() if not {a, b} & {*taken, *roads.dead_ends}]


def a_door(drawing, random, among=None):
    point, _, heading = drawing.in_passage(*random.choice(among or open_doors(drawing)))
    return point, heading


def across(drawing, point, heading, reach, color, width_pt):
    half = turned(heading) * drawing.sizes.corridor_pt * reach
    return [Stroke(Path.polyline([point - half, point + half]), color, width_pt, "butt")]


def wall(drawing, random):
    return across(drawing, *a_door(drawing, random), 0.55, drawing.ways.edge, 1)


def gap(drawing, random):
    """A piece of road is missing, with its edges. In black ink that adds no ink at all."""
    ground = drawing.pen.fill(drawing.composition.mood.ground[-1])
    return across(drawing, *a_door(drawing, random), 0.8, ground, drawing.sizes.corridor_pt * 0.4)


def join(drawing, random):
    """A well-made road, edges and all, between two that are near on the paper and far apart in the maze."""
    links, centers = drawing.puzzle.maze.links(), drawing.centers
    places = sorted({cell for door in open_doors(drawing) for cell in door})

    def near(place, steps=3):
        return {place}.union(*(near(other, steps - 1) for other in links[place] if steps))

    pairs = [(a, b) for a in places for b in sorted(set(places) - near(a)) if a < b]
    pairs.sort(key=lambda pair: length(centers[pair[0]] - centers[pair[1]]))
    a, b = centers[list(random.choice(pairs[:3]))]
    road_pt, step = drawing.sizes.corridor_pt, unit(b - a) * drawing.sizes.corridor_pt / 2
    return [
        Stroke(
            Path.polyline([a + step, b - step]),
            drawing.ways.edge,
            road_pt + 2 * drawing.sizes.wall_pt,
            "butt",
        ),
        Stroke(Path.polyline([a, b]), drawing.ways.surface, road_pt, "butt"),
    ]


def prop_on_a_road(drawing, random):
    point, _ = a_door(drawing, random)
    side_pt = drawing.plan.road_pt * random.uniform(0.7, 1.4)
    return Prop(Thing(random.choice("🐄🌳🐑🪨☁")), tuple(point / drawing.sizes.zoom), side_pt)


def prop(drawing, random):
    return [*drawing.zoomed(prop_on_a_road(drawing, random).painted(drawing.pen).layers)]


def open_parapet(drawing, random):
    _, *ends = random.choice(drawing.puzzle.maze.crossings)
    nodes = drawing.roads.nodes_along(ends)
    line = drawing.roads.line(nodes, False, False).moved(drawing.sizes.zoom, 0, 0)
    return [Stroke(line, drawing.ways.surface, drawing.sizes.corridor_pt * 0.6)]


def blank(drawing, box):
    return [*drawing.zoomed([Fill(Path.panel(box), "#ffffff")])]


def lost_letter(drawing, random):
    box = random.choice(drawing.composition.labels).box
    return blank(drawing, Box.centered(box.center, box.height * 0.45, box.height * 0.7))


def lost_thing(drawing, random):
    return blank(drawing, random.choice(random.choice(drawing.composition.hidden)).box)


def lost_trail_letter(drawing, random):
    center, side_pt = drawing.centers[random.choice([*drawing.puzzle.trail])], drawing.sizes.corridor_pt * 0.7
    return [Fill(Path.panel(Box.centered(center, side_pt, side_pt), side_pt / 3), drawing.ways.surface)]


def shown_answer(drawing, random):
    return [drawing.picture(()).route]


def broken_line(drawing, random):
    route = set(drawing.puzzle.solution.tolist())
    door = a_door(drawing, random, [each for each in open_doors(drawing) if route.issuperset(each)])
    return across(drawing, *door, 0.42, drawing.ways.surface, drawing.sizes.corridor_pt * 0.5)


def stray_line(drawing, random):
    route = set(drawing.puzzle.solution.tolist())
    places = random.choice([each for each in drawing.puzzle.maze.passages.tolist() if route.isdisjoint(each)])
    return [replace(drawing.picture(()).route, path=drawing.line_along(places))]


SPOILERS = {
    wall: "maze-passage",
    gap: "maze-passage maze-wall",
    join: "maze-wall",
    prop: "maze-passage",
    open_parapet: "maze-wall",
    lost_letter: "maze-sign",
    lost_thing: "maze-sign",
    lost_trail_letter: "maze-sign",
    shown_answer: "maze-answer",
    broken_line: "maze-key",
    stray_line: "maze-key",
}
"""One of the rules beside each must find it."""
IN_A_KEY = broken_line, stray_line


def rules_broken(pdf, number, expected, sheet):
    pdf.save(saved := BytesIO())
    with closing(pdfium.PdfDocument(saved.getvalue())) as document:
        faults = maze_faults(document[number - 1], expected, rules_of(sheet.settings, 24))
        return {fault.rule for fault in faults if fault.severity == "error"} - {"maze-instruction"}


def found_in_the_file(file, place, sheet, layers, is_answer=False):
    """Paint over the finished PDF, and return the rules that it then breaks."""
    expected = expected_figure(sheet, is_answer, box := Box(*place["box"]))
    with Pdf.open(file) as pdf:
        page = pdf.pages[place["page"] - 1]
        over = replace(expected.figure, layers=tuple(layers), backdrop=None)
        page.contents_add(Stream(pdf, Canvas(pdf).operators(page, over, box.grown(-BOX_MARGIN_PT))))
        return rules_broken(pdf, place["page"], expected, sheet)


def found_in_the_figure(sheet, layers=(), is_answer=False):
    """Draw the sheet afresh with these layers as its own, so that the page is just as it was meant to be."""
    sheet, name = replace(sheet), "key_figure" if is_answer else "figure"
    figure, part = getattr(sheet, name), "answer" if is_answer else "layers"
    vars(sheet)[name] = figure = replace(figure, **{part: (*getattr(figure, part), *layers)})
    box = Box(0, 0, figure.width_pt, figure.height_pt).moved(20, 20)
    with Pdf.new() as pdf:
        page = pdf.add_blank_page(page_size=(box.right + 20, box.bottom + 20))
        drawn = figure.backdrop and replace(
            figure, backdrop=figure.backdrop.as_on_its_page(), window=figure.backdrop.box
        )
        page.contents_add(Stream(pdf, Canvas(pdf).operators(page, drawn or figure, box, is_answer)))
        return rules_broken(pdf, 1, expected_figure(sheet, is_answer, box.grown(BOX_MARGIN_PT)), sheet)
