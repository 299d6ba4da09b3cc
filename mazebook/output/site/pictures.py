"""Everything about one maze that is costly to draw is made here, as one job for a worker."""

from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any

import numpy as np
from PIL import Image

from mazebook.core.images.raster import encoded
from mazebook.core.words import Words
from mazebook.kinds.ink import Ink, Play
from mazebook.kinds.making import draw, ink_of, measures_in
from mazebook.maze.draw.colors import TRANSPARENT, WHITE
from mazebook.maze.draw.export import dpi_of, png, svg, with_credit_line
from mazebook.maze.draw.figure import STEPS_PER_PT, Figure, moved
from mazebook.maze.draw.look import Look, Markers
from mazebook.maze.draw.walls import trail_size_pt
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.ramparts.picture import RampartDrawing
from mazebook.maze.worlds.picture import RoadDrawing
from mazebook.output.site.assets import script_json
from mazebook.output.site.board import board, on_ramparts, with_finds_apart
from mazebook.output.site.roads import Roads

PAGE_PT = (520, 680)
THUMBNAIL_PT = 220
THUMBNAIL_PX = 440
LARGEST_SVG_THUMBNAIL = 14_000
"""A thumbnail of more bytes than this weighs less as pixels."""
PREVIEW_PX = (1200, 630)
"""A link's preview is cut to this shape, so a world's picture is set whole in the middle of it."""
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
    preview: str
    """This one of `files` is shown with a link to the maze."""
    files: dict[str, bytes]


def pictures(job: PictureJob) -> Pictures:
    puzzle, look = job.puzzle, replace(job.look, rotate=False, working=False)
    room = (stage.width_pt, stage.height_pt) if (stage := look.scenario.stage) else PAGE_PT
    figure, sizes = draw(puzzle, look, *room), measures_in(puzzle, look, *room)
    ink = ink_of(puzzle, look, sizes)
    play, roads = _play(ink, figure), Roads(ink.drawing) if isinstance(ink.drawing, RoadDrawing) else None
    data = board(ink.puzzle, figure, play, job.words, job.answers, roads)
    if isinstance(ink.drawing, RampartDrawing):
        data |= on_ramparts(ink.drawing)
    if puzzle.trail:
        data["letterSize"] = round(trail_size_pt(puzzle.trail.values(), look, sizes) * STEPS_PER_PT)
    if not job.answers:
        figure = replace(figure, answer=())
    file = svg(download := with_credit_line(replace(figure, credit=job.credit)))
    bare_puzzle, bare_look = _bare(puzzle, look)
    is_picture = roads or look.has_ramparts
    small = _small_pictures(figure) if is_picture else dict([_thumbnail(bare_puzzle, bare_look)])
    thumbnail_name, preview_name, *_ = *small, "maze.png"
    aspect, in_own_colors = figure.width_pt / figure.height_pt, _has_own_colors(puzzle, look)
    files = {
        "maze.svg": file.plain.encode(),
        "maze.png": png(file.plain, _png_width(puzzle, download)),
        **small,
    }
    if job.answers:
        files["answer.svg"] = file.solved.encode()
    return Pictures(
        picture=with_finds_apart(figure, play.finds),
        answer=svg(replace(figure, layers=(), backdrop=None), inline=True).answer,
        view_box=f"0 0 {round(figure.width_pt * STEPS_PER_PT)} {round(figure.height_pt * STEPS_PER_PT)}",
        aspect=round(aspect, 3),
        turns=aspect >= (WORTH_TURNING_OVER if in_own_colors or puzzle.lettering else WORTH_TURNING),
        in_own_colors=in_own_colors,
        board=script_json(data),
        thumbnail=thumbnail_name,
        thumbnail_in_own_colors=_has_own_colors(bare_puzzle, bare_look),
        preview=preview_name,
        files=files,
    )


def _has_own_colors(puzzle: Puzzle, look: Look) -> bool:
    has_backdrop = look.scene or look.scenery or look.is_a_view
    return bool(has_backdrop or look.palette.own or puzzle.pictures(look))


def _play(ink: Ink[Any], figure: Figure) -> Play:
    """Return what the player needs. In a scene the maze has only part of the page, so its places move."""
    play = ink.play()
    if not (ink.look.scene and (play.finds or play.signposts)):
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
    return replace(puzzle, trail={}), replace(plain, decorations=(), scene=None, scenery=None)


def _small_pictures(figure: Figure) -> dict[str, bytes]:
    """Return the thumbnail of roads or of a citadel, and then its preview. Both show all of it."""
    width_px = round(min(PREVIEW_PX[1] * figure.width_pt / figure.height_pt, PREVIEW_PX[0]) * 0.95)
    text = svg(replace(figure, answer=()), inline=True).plain
    pixels = Image.open(BytesIO(png(text, width_px)))
    preview = Image.new("RGB", PREVIEW_PX, WHITE if figure.paper == TRANSPARENT else figure.paper)
    corner = (preview.width - pixels.width) // 2, (preview.height - pixels.height) // 2
    preview.paste(pixels, corner, pixels)
    pixels.thumbnail((THUMBNAIL_PX, THUMBNAIL_PX), Image.Resampling.LANCZOS)
    return {
        "thumbnail.webp": encoded(pixels, "webp", quality=70),
        "preview.jpg": encoded(preview, "jpeg", quality=85),
    }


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
