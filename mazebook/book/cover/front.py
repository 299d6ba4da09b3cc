"""A book with no pictures has one large maze on its front, with two more on sheets of paper behind it."""

from mazebook.book.cover import picks
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.paper import card_layers, centered
from mazebook.book.cover.picks import hero_of
from mazebook.book.cover.seal import clear_of_seal, corner_seal
from mazebook.core.geometry import Box


def maze_front(draft: Draft, room: Box) -> None:
    """Add the large maze, with two more on sheets of paper behind it if there is room."""
    sheets, scheme = draft.book.sheets, draft.scheme
    side = min(room.width, room.height)
    spot = room if draft.is_plain else Box.centered(room.center, min(room.width, side * 1.05), room.height)
    sheet = picks.hero_sheet(draft, spot)
    spot = clear_of_seal(draft, sheet, spot, room)
    paper = Box(0, 0, side * 0.5, side * 0.62)
    others = picks.legible(
        [each for each in sheets if not each.look.is_a_view], paper.grown(-side * 0.04), draft.look
    )
    if not (draft.is_plain or sheet.spec.has_labels) and room.width > side * 1.12 and len(others) > 2:
        reach = min(room.width / 2 - paper.width * 0.5, side * 0.6)
        for way in (-1, 1):
            draft.shown.append(other := picks.showiest(others, paper, 220, draft.shown))
            center = room.center[0] + way * reach, room.center[1] + side * 0.02
            inner = paper.grown(-side * 0.04)
            figure = picks.figure_of(other, picks.look_for(other, draft.look), inner.width, inner.height)
            draft.layers += card_layers(Box.centered(center, paper.width, paper.height), scheme, way * 9)
            draft.layers += centered(figure, center, way * 9)
    hero = hero_of(sheet, picks.hero_look(sheet, draft.look), spot, scheme, with_pencil=not draft.is_plain)
    draft.layers += [*hero.layers, *hero.pencil]
    corner_seal(draft, room)
