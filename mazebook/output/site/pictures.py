"""Everything about one maze that is costly to draw is made here, as one job for a worker."""

from dataclasses import dataclass, replace
from io import BytesIO

import numpy as np
from PIL import Image

from mazebook.core.images.raster import encoded
from mazebook.core.words import Words
from mazebook.kinds.ink import Play
from mazebook.kinds.making import draw, ink_of, measures_in
from mazebook.maze.draw.export import dpi_of, png, svg, with_credit_line
from mazebook.maze.draw.figure import STEPS_PER_PT, Figure, moved
from mazebook.maze.draw.look import Look, Markers
from mazebook.maze.draw.measures import Measures
from mazebook.maze.draw.walls import trail_size_pt
from mazebook.maze.making.puzzle import Puzzle
from mazebook.output.site.assets import script_json
from mazebook.output.site.board import board, with_finds_apart

PAGE_PT = (520, 680)
THUMBNAIL_PT = 220
THUMBNAIL_PX = 440
LARGEST_SVG_THUMBNAIL = 14_000
"""A thumbnail of more bytes than this weighs less as pixels."""
PNG_PX = (1600, 6000)
PNG_CELL_PX = 8
WORTH_TURNING = 1.2
WORTH_TURNING_OVER = 1.5
"""A maze with words or pictures must be this wide, since they are turned with it."""


@dataclass(frozen=True)
class PictureJob:
    """A job also finds its pictures in the memo, as an unchanged puzzle is one object in every build."""

    puzzle: Puzzle
    look: Look
    answers: bool
    words: Words
    credit: str


@dataclass(frozen=True)
class Pictures:
    picture: str
    """This goes inside an inline SVG element."""
    answer: str
    """This group solves the maze. It is empty on a site without answers."""
    view_box: str
    aspect: float
    turns: bool
    """The maze is so wide that it is worth printing on its side."""
    in_own_colors: bool
    """A negative would spoil the maze, so it stays on light paper in the dark."""
    board: str
    thumbnail: str
    """This is the name of one of `files`."""
    thumbnail_in_own_colors: bool
    files: dict[str, bytes]


def pictures(job: PictureJob) -> Pictures:
    puzzle, look = job.puzzle, replace(job.look, rotate=False)
    figure, sizes = draw(puzzle, look, *PAGE_PT), measures_in(puzzle, look, *PAGE_PT)
    play = _play(puzzle, look, figure, sizes)
    data = board(puzzle, figure, play, job.words, job.answers)
    if puzzle.trail:
        data["letterSize"] = round(trail_size_pt(puzzle.trail.values(), look, sizes) * STEPS_PER_PT)
    if not job.answers:
        figure = replace(figure, answer=())
    file = svg(download := with_credit_line(replace(figure, credit=job.credit)))
    bare_puzzle, bare_look = _bare(puzzle, look)
    thumbnail_name, thumbnail = _thumbnail(bare_puzzle, bare_look)
    aspect, in_own_colors = figure.width_pt / figure.height_pt, _has_own_colors(puzzle, look)
    files = {
        "maze.svg": file.plain.encode(),
        "maze.png": png(file.plain, _png_width(puzzle, download)),
        thumbnail_name: thumbnail,
    }
    if job.answers:
        files["answer.svg"] = file.solved.encode()
    return Pictures(
        picture=with_finds_apart(figure, play.finds),
        answer=svg(replace(figure, layers=()), inline=True).answer,
        view_box=f"0 0 {round(figure.width_pt * STEPS_PER_PT)} {round(figure.height_pt * STEPS_PER_PT)}",
        aspect=round(aspect, 3),
        turns=aspect >= (WORTH_TURNING_OVER if in_own_colors or puzzle.lettering else WORTH_TURNING),
        in_own_colors=in_own_colors,
        board=script_json(data),
        thumbnail=thumbnail_name,
        thumbnail_in_own_colors=_has_own_colors(bare_puzzle, bare_look),
        files=files,
    )


def _has_own_colors(puzzle: Puzzle, look: Look) -> bool:
    return bool(look.scene or look.palette.own or puzzle.pictures(look))


def _play(puzzle: Puzzle, look: Look, figure: Figure, sizes: Measures) -> Play:
    """Return what the player needs. In a scene the maze has only part of the page, so its places move."""
    ink = ink_of(puzzle, look, sizes)
    play = ink.play()
    if not (look.scene and (play.finds or play.signposts)):
        return play
    x, y = np.subtract(figure.origin, ink.figure().origin).tolist()
    finds = [
        find._replace(
            picture=[moved(each, x, y) for each in find.picture],
            opens=[moved(each, x, y) for each in find.opens],
        )
        for find in play.finds
    ]
    signposts = [each._replace(outline=np.add(each.outline, (x, y))) for each in play.signposts]
    return replace(play, finds=finds, signposts=signposts)


def _png_width(puzzle: Puzzle, figure: Figure) -> int:
    box = puzzle.grid.box
    longest = min(max(PNG_PX[0], max(box.width, box.height) * PNG_CELL_PX), PNG_PX[1])
    return round(longest * min(1, figure.width_pt / figure.height_pt))


def _bare(puzzle: Puzzle, look: Look) -> tuple[Puzzle, Look]:
    """Strip the puzzle and its look of all but the maze, for a thumbnail."""
    plain = replace(look, markers=Markers("none"), wall_pt=None, weight=1.25, least_line_pt=0)
    return replace(puzzle, trail={}), replace(plain, decorations=(), scene=None)


def _thumbnail(puzzle: Puzzle, look: Look) -> tuple[str, bytes]:
    """Draw the maze afresh at a thumbnail's size, so that its walls keep their weight."""
    figure = draw(puzzle, look, THUMBNAIL_PT, THUMBNAIL_PT)
    text = svg(replace(figure, answer=())).plain
    if len(text) <= LARGEST_SVG_THUMBNAIL:
        return "thumbnail.svg", text.encode()
    width_px = round(THUMBNAIL_PX * min(1, figure.width_pt / figure.height_pt))
    pixels = Image.open(BytesIO(png(text, width_px))).convert("RGB")
    return "thumbnail.png", encoded(_few_colors(pixels), dpi=[dpi_of(text, width_px)] * 2)


def _few_colors(pixels: Image.Image) -> Image.Image:
    """Keep eight colours, for a third of the bytes. The lightest becomes white, to take the page's tint."""
    few = pixels.quantize(8, Image.Quantize.FASTOCTREE)
    palette = few.getpalette() or []
    colors = [palette[at : at + 3] for at in range(0, 24, 3)]
    lightest = max(colors, key=sum)
    few.putpalette([part for color in colors for part in ([255] * 3 if color is lightest else color)])
    return few
