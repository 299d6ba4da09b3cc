"""The front cover: the title, the author and a showcase of mazes."""

from dataclasses import replace

from mazebook.book import cover_art as art
from mazebook.book import cover_picks as picks
from mazebook.book.cover_board import Board, Text
from mazebook.book.cover_colors import darkened
from mazebook.book.cover_title import LEADING as TITLE_LEADING
from mazebook.book.cover_title import title_lines
from mazebook.book.layout import SMALLEST_TYPE_PT, fitted_size, line_count
from mazebook.config.wording import filled
from mazebook.draw.compose import draw
from mazebook.fonts.catalog import width_em
from mazebook.geometry import Box


def headings(board: Board, over_art: bool) -> Box:
    """The title, the subtitle and the author. Returns the room that they leave on the front."""
    book, theme, unit = board.book, board.theme, board.unit
    subtitle, author = book.settings.subtitle, book.settings.author
    live = board.wrap.front.grown(-board.wrap.margin_pt)
    beside = board.is_wide and not over_art
    column = live._replace(right=live.left + live.width * 0.47) if beside else live
    pad = 0 if board.is_plain and not over_art else unit * 4.2
    width = column.width - 2.6 * pad
    tall = live.height * (
        0.5 if beside else 0.17 if over_art else 0.26 if live.height > live.width * 1.1 else 0.21
    )
    lines = title_lines(book.title, book.words["mazes"][:-1][:8], theme.display.bold, width, tall)
    small_pt = min(unit * 3.7, min(line.size_pt for line in lines) * 0.7)
    small_pt = fitted_size(subtitle, theme.body.bold, small_pt, width, 3 if beside else 2)
    if (single := fitted_size(subtitle, theme.body.bold, small_pt, width)) > small_pt * 0.78:
        small_pt = single
    under = (line_count(subtitle, theme.body.bold, small_pt, width) * 1.2 + 0.5) * small_pt * bool(subtitle)
    height = sum(line.size_pt for line in lines) * TITLE_LEADING + under + 2 * pad
    foot = unit * 9 * bool(author)
    top = column.top + (column.height - height - foot) / 2 * (beside and not board.is_plain)
    plate = column._replace(top=top, bottom=top + height)
    board.plate(plate)
    left, right, y = column.left + pad * 1.3, column.right - pad * 1.3, top + pad
    has_chief = any(line.is_chief for line in lines)
    for line in lines:
        box = Box(left, y, right, y := y + line.size_pt * TITLE_LEADING)
        kind = "title display" + " chief" * (line.is_chief or not has_chief)
        board.texts.append(Text(kind, line.text, box, max(line.size_pt, SMALLEST_TYPE_PT)))
    if subtitle:
        board.texts.append(
            Text("subtitle", subtitle, Box(left, y + small_pt * 0.4, right, y + under), small_pt)
        )
    if author:
        size_pt = fitted_size(author, theme.display.bold, unit * 3.9, width)
        wide = min(column.width, width_em(author, theme.display.bold) * size_pt * 1.04 + 2.6 * pad)
        start = column.left if board.is_plain else column.center[0] - wide / 2
        bottom = min(live.bottom, plate.bottom + foot + unit * 3) if beside and pad else live.bottom
        tag = Box(start, bottom - foot, start + wide, bottom)
        board.plate(tag)
        board.line("author display", author, tag._replace(left=start + pad, right=tag.right - pad), size_pt)
    if beside:
        return live._replace(left=column.right + unit * 4)
    return live._replace(top=plate.bottom + unit * 3.5, bottom=live.bottom - foot - unit * 3 * bool(author))


def showcase(board: Board, room: Box) -> None:
    """One large maze, with two more on sheets of paper behind it if there is room."""
    sheets, scheme, unit = board.book.sheets, board.scheme, board.unit
    side = min(room.width, room.height)
    spot = room if board.is_plain else Box.centered(room.center, min(room.width, side * 1.05), room.height)
    star = picks.showiest(sheets, spot, 130 if board.theme.name == "kids" else 330)
    board.shown.append(star)
    paper = Box(0, 0, side * 0.5, side * 0.62)
    others = picks.legible(sheets, paper.grown(-side * 0.04), board.look)
    if not board.is_plain and room.width > side * 1.12 and len(others) > 2:
        reach = min(room.width / 2 - paper.width * 0.5, side * 0.6)
        for way in (-1, 1):
            board.shown.append(sheet := picks.showiest(others, paper, 220, board.shown))
            center = room.center[0] + way * reach, room.center[1] + side * 0.02
            inner = paper.grown(-side * 0.04)
            figure = draw(sheet.puzzle, picks.look_for(sheet, board.look), inner.width, inner.height)
            board.layers += art.card(Box.centered(center, paper.width, paper.height), scheme, way * 9)
            board.layers += art.centered(figure, center, way * 9)
    look = replace(picks.look_for(star, board.look), weight=board.look.weight**0.5 * 1.5)
    board.layers += art.hero(star, look, spot, scheme, with_pencil=not board.is_plain)
    if board.is_plain or len(sheets) == 1:
        return
    across = max(min(unit * 21, side * 0.4), 66)
    seal = Box(room.left, room.bottom - across, room.left + across, room.bottom)
    board.layers += art.seal(seal, scheme, darkened(board.theme.palette.answer, 0.46))
    number, x, y = str(len(sheets)), *seal.center
    noun = " ".join(filled(board.book.words["maze_count"], count="").split())
    board.line("seal display", number, Box.centered((x, y - across * 0.09), across * 0.62, 0), across * 0.36)
    board.line("seal", noun, Box.centered((x, y + across * 0.19), across * 0.62, 0), across * 0.15)
