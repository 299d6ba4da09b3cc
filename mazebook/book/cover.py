"""The cover: its words in their boxes, and one drawing under them."""

from dataclasses import dataclass, field, replace

from mazebook.book import cover_art as art
from mazebook.book import cover_picks as picks
from mazebook.book.cover_colors import Scheme, darkened, scheme_of
from mazebook.book.cover_title import LEADING as TITLE_LEADING
from mazebook.book.cover_title import title_lines
from mazebook.book.cover_wrap import SPINE_INK_EM, Wrap, wrap_of
from mazebook.book.html import Html, render
from mazebook.book.layout import LEADING, SMALLEST_TYPE_PT, fitted_size, line_count
from mazebook.book.model import Book, Sheet
from mazebook.book.ornaments import star_row
from mazebook.book.review import too_coarse
from mazebook.book.theme import Theme, base_look, theme_of
from mazebook.config.book_values import Cover
from mazebook.config.printers import LEAST_TYPE_PT
from mazebook.config.wording import filled
from mazebook.draw.compose import draw
from mazebook.draw.figure import WHITE, Figure, Fill, Inset, Layer, Stroke
from mazebook.draw.look import Look, Markers
from mazebook.errors import InputError
from mazebook.fonts.catalog import width_em
from mazebook.geometry import Box
from mazebook.pictures import Picture
from mazebook.puzzles.levels import LEVELS

LANDSCAPE = 1.15
"""From this ratio of width to height, things go side by side."""


@dataclass(frozen=True)
class Text:
    kind: str
    """Its classes in cover.css."""
    text: str
    box: Box
    size_pt: float


@dataclass
class _Board:
    """What has been put on the cover so far."""

    book: Book
    theme: Theme
    wrap: Wrap
    scheme: Scheme
    look: Look
    layers: list[Layer] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)
    shown: list[Sheet] = field(default_factory=list)

    @property
    def unit(self) -> float:
        """A hundredth of the shorter side."""
        return self.wrap.side_pt / 100

    @property
    def is_plain(self) -> bool:
        return self.theme.name == "minimal"

    @property
    def is_wide(self) -> bool:
        return self.wrap.front.width > self.wrap.front.height * LANDSCAPE

    def plate(self, box: Box) -> None:
        radius = {"kids": 4.5, "classic": 0.8}.get(self.theme.name, 0) * self.unit
        self.layers.append(Fill(art.panel(box, min(radius, box.height / 2)), self.scheme.plate))
        if self.theme.name == "classic":
            rule = art.panel(box.grown(-self.unit * 1.1))
            self.layers.append(Stroke(rule, self.scheme.highlight, max(1, self.unit * 0.2), "square"))

    def line(self, kind: str, text: str, box: Box, size_pt: float) -> None:
        """In the middle of the box's height, on two lines if one would be too small."""
        face = self.theme.display.bold if "display" in kind else self.theme.body.bold
        size_pt = fitted_size(text, face, size_pt, box.width)
        height = line_count(text, face, size_pt, box.width) * size_pt * 1.2
        self.texts.append(Text(kind, text, Box.centered(box.center, box.width, height), size_pt))


def has_cover(book: Book) -> bool:
    return bool(book.settings.cover or book.settings.printer)


def render_cover(book: Book) -> tuple[Html, Wrap]:
    settings, theme = book.settings, theme_of(book.settings, in_color=True)
    cover, wrap = settings.cover or Cover(), wrap_of(settings, len(book.pages))
    scheme = scheme_of(theme, settings.colors.get("accent"))
    look = replace(base_look(settings, theme), palette=replace(theme.palette, wall=scheme.wall))
    board = _Board(book, theme, wrap, scheme, look)
    wraps = bool(cover.image and _is_wrap_around(cover.image, wrap))
    ground = _ground(board, cover.image, wraps)
    if cover.title or not cover.image:
        room = _headings(board, over_art=bool(cover.image))
        if not cover.image:
            _showcase(board, room)
    if cover.title or not wraps:
        _spine(board, over_art=wraps)
    if cover.blurb or not wraps:
        _back(board, cover.blurb, over_art=wraps)
    if wrap.barcode:
        board.layers.append(Fill(art.panel(wrap.barcode.grown(1.5)), WHITE))
    drawing = Figure(wrap.sheet.width, wrap.sheet.height, (*ground, *board.layers))
    variables = {"wrap": wrap, "scheme": scheme, "drawing": drawing, "texts": board.texts}
    return render(book, "cover.html", True, theme, **variables), wrap


def _is_wrap_around(image: Picture, wrap: Wrap) -> bool:
    """Whether its proportions are nearer to the whole sheet's than to the front's."""
    whole, front = (box.width / box.height for box in (wrap.sheet, wrap.front))
    return (image.width / image.height) ** 2 > whole * front


def _ground(board: _Board, image: Picture | None, wraps: bool) -> list[Layer]:
    wrap, scheme, sheet = board.wrap, board.scheme, board.wrap.sheet
    layers: list[Layer] = []
    bare, cell_pt = sheet, board.unit * (5.6 if board.theme.name == "kids" else 3.8)
    clearings = [wrap.spine.grown(cell_pt * 0.2)._replace(top=-sheet.height, bottom=2 * sheet.height)]
    if image:
        room = sheet if wraps else sheet._replace(left=wrap.front.left)
        scale = max(room.width / image.width, room.height / image.height)
        box = Box.centered(room.center, image.width * scale, image.height * scale)
        if board.book.settings.printer and (fault := too_coarse(image, box)):
            raise InputError(board.book.config.problem("cover", fault))
        layers.append(Inset(image, box, large=True))
        if wraps:
            return layers
        bare = sheet._replace(right=wrap.front.left)
        clearings.append(room.grown(cell_pt * 3)._replace(left=room.left - cell_pt * 0.2))
    layers.append(Fill(art.panel(bare), scheme.field))
    if scheme.pattern:
        wanted = clearings[0 if wrap.spine_type_pt else 1 :]
        layers.append(art.backdrop(wrap, cell_pt, wanted, scheme.pattern, board.book.settings.seed))
    return layers


def _headings(board: _Board, over_art: bool) -> Box:
    """The title, the subtitle and the author. Returns the room that they leave on the front."""
    book, theme, unit = board.book, board.theme, board.unit
    subtitle, author = book.settings.subtitle, book.settings.author
    live = board.wrap.front.grown(-board.wrap.margin_pt)
    beside = board.is_wide and not over_art
    column = live._replace(right=live.left + live.width * 0.47) if beside else live
    pad = 0 if board.is_plain and not over_art else unit * 4.2
    width = column.width - 2.6 * pad
    tall = live.height * (0.5 if beside else 0.17 if over_art else 0.27)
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


def _showcase(board: _Board, room: Box) -> None:
    """One large maze, with two more on sheets of paper behind it if there is room."""
    sheets, scheme, unit = board.book.sheets, board.scheme, board.unit
    side = min(room.width, room.height)
    spot = room if board.is_plain else Box.centered(room.center, min(room.width, side * 1.05), room.height)
    star = picks.showiest(sheets, spot, 130 if board.theme.name == "kids" else 330)
    board.shown.append(star)
    paper = Box(0, 0, side * 0.5, side * 0.62)
    others = picks.legible(sheets, paper.grown(-side * 0.04), board.look)
    if not board.is_plain and room.width > side * 1.12 and len(others) > 2:
        reach = min(room.width / 2 - paper.width * 0.5, side * 0.66)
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
    across = max(unit * 21, 66)
    seal = Box(room.left, room.bottom - across, room.left + across, room.bottom)
    board.layers += art.seal(seal, scheme, darkened(board.theme.palette.answer, 0.46))
    number, x, y = str(len(sheets)), *seal.center
    noun = " ".join(filled(board.book.words["maze_count"], count="").split())
    board.line("seal display", number, Box.centered((x, y - across * 0.09), across * 0.62, 0), across * 0.36)
    board.line("seal", noun, Box.centered((x, y + across * 0.19), across * 0.62, 0), across * 0.15)


def _spine(board: _Board, over_art: bool) -> None:
    """The author is left out before the title is made too small, and then the title is."""
    wrap, title, author = board.wrap, board.book.title, board.book.settings.author
    if not wrap.spine_type_pt:
        return
    length = wrap.spine.height - 2 * wrap.margin_pt
    for text in (f"{title}  ·  {author}" if author else title, title):
        size_pt = min(wrap.spine_type_pt, length / width_em(text, board.theme.display.bold))
        if size_pt >= LEAST_TYPE_PT + 0.05:
            if over_art or board.theme.name == "kids":
                band = wrap.spine._replace(top=0, bottom=wrap.sheet.bottom)
                board.layers.append(Fill(art.panel(band), board.scheme.plate))
            box = Box.centered(wrap.spine.center, length, size_pt * SPINE_INK_EM)
            board.texts.append(Text("spine display", text, box, size_pt))
            return


def _back(board: _Board, blurb: str, over_art: bool) -> None:
    book, wrap, unit, face = board.book, board.wrap, board.unit, board.theme.body.regular
    live = wrap.back.grown(-wrap.margin_pt)
    foot = live._replace(
        top=min(live.bottom - unit * 15, (wrap.barcode or live._replace(top=live.bottom)).top)
    )
    room = live._replace(bottom=foot.top - unit * 4)
    blurb = blurb or filled(book.words["blurb"], count=len(book.sheets), title=book.title)
    pad = 0 if board.is_plain and not over_art else unit * 4.5
    width, head = room.width - 2.4 * pad, unit * 9

    def needed(size_pt: float) -> float:
        return line_count(blurb, face, size_pt, width) * size_pt * LEADING + head + 2 * pad

    size_pt = max(unit * 3.2, 10)
    # The text first shrinks to leave room for the samples, and then takes their place.
    for least_pt, share in ((max(unit * 2, 9), 0.52), (SMALLEST_TYPE_PT, 1)):
        while needed(size_pt) > room.height * share and size_pt > least_pt:
            size_pt = max(size_pt * 0.97, least_pt)
    if needed(size_pt) > room.height:
        fits = int(len(blurb) * (room.height - head - 2 * pad) / (needed(size_pt) - head - 2 * pad) * 0.9)
        message = f"the blurb does not fit on the back; shorten it to about {fits} characters, in fewer lines"
        raise InputError(book.config.problem("cover", message))
    height, gap = needed(size_pt), unit * 4.5
    cards = [] if over_art else _sample_cards(board, room.width, room.height - height - gap)
    spare = room.height - height - (cards[0][1].height + gap if cards else 0)
    top = room.top + spare * 0.4
    board.plate(room._replace(top=top, bottom=top + height))
    text = Box(room.left + pad * 1.2, top + pad, room.right - pad * 1.2, top + height - pad)
    board.line("head display", book.title, text._replace(bottom=text.top + head * 0.75), unit * 5.4)
    kind = "blurb" + " long" * (line_count(blurb, face, size_pt, width) > 4)
    board.texts.append(Text(kind, blurb, text._replace(top=text.top + head), size_pt))
    x, y = room.left, top + height + gap + spare * 0.25
    for sheet, box in cards:
        _sample(board, sheet, Box(box.left + x, y, box.right + x, y + box.height))
    if not over_art:
        _facts(board, foot._replace(right=wrap.barcode.left - unit * 4) if wrap.barcode else foot)


def _sample_cards(board: _Board, width: float, height: float) -> list[tuple[Sheet, Box]]:
    """As many pages side by side as can be read, with their boxes in a room of this size."""
    gap = board.unit * 3
    for count in range(5 if width > height * 3.4 else 4 if width > height * 2.6 else 3, 0, -1):
        wide = min((width + gap) / count - gap, height / 1.15)
        tall = min(wide * 1.36, height)
        if wide < 62:
            continue
        room = _sample_room(Box(0, 0, wide, tall))
        look = replace(board.look, markers=Markers("none"))
        if len(sheets := picks.legible(board.book.sheets, room, look)) >= count:
            left = 0 if board.is_plain else (width + gap - count * (wide + gap)) / 2
            return [
                (sheet, Box(left + at * (wide + gap), 0, left + at * (wide + gap) + wide, tall))
                for at, sheet in enumerate(picks.samples(sheets, count, room, board.shown))
            ]
    return []


def _sample_room(card: Box) -> Box:
    inner = card.grown(-card.width * 0.07)
    return inner._replace(top=inner.top + max(card.width * 0.12, 12))


def _sample(board: _Board, sheet: Sheet, card: Box) -> None:
    room, accent = _sample_room(card), board.theme.palette.accent
    figure = draw(sheet.puzzle, picks.look_for(sheet, board.look), room.width, room.height)
    board.layers += [*art.card(card, board.scheme), *art.centered(figure, room.center)]
    heading = room._replace(top=card.top + card.width * 0.05, bottom=room.top - 2)
    size_pt, name = (
        max(card.width * 0.068, SMALLEST_TYPE_PT),
        filled(board.book.words["maze"], number=sheet.number),
    )
    stars = star_row(sheet.stars, size_pt * 0.95, accent)
    spare = heading.width - width_em(name, board.theme.display.bold) * size_pt
    if sheet.shows_grade and spare > stars.width_pt + 2:
        board.layers += art.centered(stars, (heading.right - stars.width_pt / 2, heading.center[1]))
    if spare > 0:
        board.line("sample display", name, heading, size_pt)


def _facts(board: _Board, room: Box) -> None:
    """What a buyer wants to know, beside the barcode."""
    book, words, unit = board.book, board.book.words, board.unit
    levels = [name for name in LEVELS if any(sheet.level == name for sheet in book.sheets)]
    facts = [filled(words["maze_count"], count=len(book.sheets))] * (len(book.sheets) > 1)
    if levels and book.sheets[0].shows_grade:
        facts.append(" – ".join(words[name] for name in dict.fromkeys((levels[0], levels[-1]))))
    if book.settings.answers in ("back", "after"):
        facts.append(words["with_answers"])
    if not facts:
        return
    pad, longest = (
        0 if board.is_plain else unit * 3,
        max(width_em(fact, board.theme.body.bold) for fact in facts),
    )
    size_pt = min(
        unit * 2.7, (room.height - 2 * pad) / len(facts) / 1.3, (room.width - 3 * pad) / longest / 1.05
    )
    if size_pt < SMALLEST_TYPE_PT:
        return
    plate = room._replace(right=room.left + longest * size_pt * 1.05 + 3 * pad)
    board.plate(plate)
    for at, fact in enumerate(facts):
        y = plate.center[1] + (at - (len(facts) - 1) / 2) * size_pt * 1.3
        board.line("fact", fact, Box(plate.left + pad * 1.5, y, plate.right - pad * 1.5, y), size_pt)
