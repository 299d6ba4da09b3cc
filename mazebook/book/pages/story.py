"""The author's Markdown as HTML, cut into pages between any two lines."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import fsum
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from mazebook.book.pages.layout import Layout
from mazebook.config.printers import LEAST_DPI
from mazebook.config.story import Story
from mazebook.core.fonts.catalog import Family, one_face, width_em
from mazebook.core.fonts.directions import with_sums_isolated
from mazebook.core.geometry import PT_PER_IN, Box
from mazebook.core.images import Picture

SLACK = 0.97
"""Lines are wrapped a little early, so that the real ones are never more."""
STYLE_TAGS = ("em", "strong", "s")


@dataclass(frozen=True)
class Run:
    """A word, a space, a line break or a picture."""

    html: str
    width_pt: float = 0
    styles: tuple[str, ...] = ()
    picture_pt: float = 0
    """The height of a picture."""


BREAK = Run("<br>")
Line = list[Run]


def runs(
    tokens: Iterable[Any], family: Family, size_pt: float, width_pt: float, picture: Callable[[Any], Run]
) -> Iterator[Run]:
    """Links become plain text: they would be annotations, which printers refuse."""
    styles: tuple[str, ...] = ()
    for token in tokens:
        if token.tag in STYLE_TAGS:
            styles = (*styles, token.tag) if token.nesting > 0 else styles[:-1]
        elif token.type == "image":
            yield picture(token)
        elif token.type == "hardbreak":
            yield BREAK
        else:
            face = family.bold if "strong" in styles else family.italic if "em" in styles else family.regular
            text = " " if token.type == "softbreak" else with_sums_isolated(token.content)
            yield from words(text, face, size_pt, width_pt, styles)


def words(
    text: str, face: Path, size_pt: float, width_pt: float, styles: tuple[str, ...] = ()
) -> Iterator[Run]:
    """A word wider than the line comes a letter at a time."""
    for word in re.findall(r" |[^ ]+", text.replace("\t", " ")):
        for piece in word if width_em(word, face) * size_pt > width_pt * SLACK else [word]:
            yield Run(str(escape(piece)), width_em(piece, face) * size_pt, styles)


def wrapped(text: Iterable[Run], width_pt: float) -> list[Line]:
    lines: list[Line] = [[]]
    room, used = width_pt * SLACK, 0.0
    for is_word, group in groupby(text, lambda run: run.html != " " and run.width_pt > 0):
        pieces = list(group)
        needs = sum(run.width_pt for run in pieces) * is_word
        for run in pieces:
            is_full = used > 0 and is_word and used + max(needs, run.width_pt) > room
            if lines[-1] and (
                is_full or run.picture_pt or lines[-1][-1].picture_pt or lines[-1][-1] is BREAK
            ):
                if run.html == " " or (run is BREAK and lines[-1][-1].picture_pt):
                    continue
                lines.append([])
                used = 0
            lines[-1].append(run)
            used, needs = used + run.width_pt, 0
    return lines


def html_of(text: Sequence[Run]) -> str:
    return "".join(
        "".join(f"<{tag}>" for tag in styles)
        + "".join(run.html for run in group)
        + "".join(f"</{tag}>" for tag in reversed(styles))
        for styles, group in groupby(text, lambda run: run.styles)
    )


STORY_LEADING = 1.5
"""This and the next five match the `.story` rules of the style sheets."""
SPACE_EM = 0.8
HEADING_EM = {"h1": 2.2, "h2": 1.5}
LARGE_HEADING_EM = {"h1": 1.5, "h2": 1.25}
LESSER_HEADING_EM = 1.15
HEADING_SPACE_EM = 1.15

WIDEST_EM = 36
"""Longer lines are tiring to read."""
INDENT_EM = 2
NARROWEST_EM = 12
"""Lists and quotations are indented no further than leaves this much."""
HOME_DPI = 110
ROW_LINES = 6
"""A table's row that is taller than this may be cut."""


@dataclass(frozen=True, eq=False)
class _Element:
    """It is opened again on each page that it reaches."""

    tag: str
    attributes: str = ""
    space_pt: float = 0
    """Under it."""
    mark: str = ""
    """A list item's bullet or number, which is not repeated."""


@dataclass(frozen=True)
class _Line:
    within: tuple[_Element, ...]
    text: Line
    height_pt: float
    keeps_next: bool = False


@dataclass(frozen=True)
class _Column:
    story: Story
    layout: Layout
    size_pt: float
    width_pt: float
    height_pt: float
    within: tuple[_Element, ...] = ()

    def inside(self, element: _Element, indent_pt: float = 0) -> "_Column":
        return replace(self, within=(*self.within, element), width_pt=self.width_pt - indent_pt)

    def picture(self, token: Any) -> Run:
        picture = self.story.pictures[token.attrs["src"]]
        dpi = LEAST_DPI if self.layout.settings.printer else HOME_DPI
        scale = min(self.width_pt / picture.width, self.height_pt * 0.6 / picture.height)
        scale = scale if picture.vector else min(scale, PT_PER_IN / dpi)
        width, height = picture.width * scale, picture.height * scale
        tag = Markup('<img data-picture="{} {:.2f} {:.2f}" alt="{}">').format(
            picture.digest, width - 0.01, height - 0.01, token.content
        )
        return Run(str(tag), picture_pt=height + self.size_pt)


def with_pictures(html: str, stories: Iterable[Story], draw: Callable[[Picture, Box], str]) -> str:
    """A document with its stories' pictures drawn, which `story_pages` only names."""
    pictures = {picture.digest: picture for story in stories for picture in story.pictures.values()}

    def drawn(found: re.Match[str]) -> str:
        figure = draw(pictures[found[1]], Box(0, 0, float(found[2]), float(found[3])))
        style = f"display:block;width:{found[2]}pt;margin:0.5em auto"
        return f'<span class="picture" role="img" aria-label="{found[4]}" style="{style}">{figure}</span>'

    return re.sub(r'<img data-picture="(\w+) (\S+) (\S+)" alt="([^"]*)">', drawn, html)


def story_pages(story: Story, layout: Layout, body: Box, banner_pt: float) -> list[Markup]:
    """The first page is shorter by `banner_pt`."""
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    size_pt = max(layout.type_pt, round(min(layout.usual_pt * 1.2, body.width / WIDEST_EM), 1))
    width_pt = min(body.width, size_pt * WIDEST_EM)
    frame = _Element("div", f' class="column" style="font-size:{size_pt}pt;width:{width_pt:.2f}pt"')
    column = _Column(story, layout, size_pt, width_pt, body.height - banner_pt, (frame,))
    lines = list(_block_lines(SyntaxTreeNode(MarkdownIt("js-default").parse(story.text)), column))
    pages: list[Markup] = []
    begun: set[_Element] = set()
    at = 0
    while at < len(lines):
        stop = _page_end(lines, at, body.height - banner_pt * (not pages))
        pages.append(Markup(_html(lines[at:stop], 0, begun)))
        at = stop
    return pages or [Markup()]


def _page_end(lines: Sequence[_Line], first: int, room_pt: float) -> int:
    seen: set[_Element] = set()
    for at in range(first, len(lines)):
        opened = set(lines[at].within) - seen
        seen |= opened
        room_pt -= lines[at].height_pt + fsum(element.space_pt for element in opened)
        if room_pt < 0 and at > first:
            breaks = (stop for stop in range(at, max(first, at - 6), -1) if not lines[stop - 1].keeps_next)
            return next(breaks, at)
    return len(lines)


def _html(lines: Sequence[_Line], depth: int, begun: set[_Element]) -> str:
    parts = []
    for element, group in groupby(
        lines, lambda line: line.within[depth] if depth < len(line.within) else None
    ):
        if element is None:
            parts.append(html_of([run for line in group for run in line.text]))
            continue
        mark = f'<span class="mark">{element.mark}</span>' * bool(element.mark and element not in begun)
        begun.add(element)
        inner = _html(list(group), depth + 1, begun)
        parts.append(f"<{element.tag}{element.attributes}>{mark}{inner}</{element.tag}>")
    return "".join(parts)


def _block_lines(node: Any, column: _Column) -> Iterator[_Line]:
    size_pt, space_pt = column.size_pt, column.size_pt * SPACE_EM
    if node.type in ("paragraph", "heading", "fence", "code_block"):
        yield from _text_lines(node, column)
    elif node.type == "hr":
        yield _Line((*column.within, _Element("div", ' class="divider"', space_pt)), [], 1)
    elif node.type == "table":
        yield from _table_lines(node, column.inside(_Element("table", space_pt=space_pt)))
    elif node.type == "list_item":
        number = int(node.parent.attrs.get("start", 1)) + node.parent.children.index(node)
        column = column.inside(_Element("li", mark=f"{number}." if node.parent.tag == "ol" else "•"))
        if not node.children:
            yield _Line(column.within, [BREAK], size_pt * STORY_LEADING)
    elif node.type != "root":
        narrowest_em = NARROWEST_EM / (3 if column.layout.text_size_pt else 1)
        indent_pt = size_pt * INDENT_EM * (column.width_pt > size_pt * (narrowest_em + INDENT_EM))
        style = f' style="padding-left:{indent_pt:.2f}pt"'
        column = column.inside(_Element(node.tag, style, space_pt), indent_pt)
    if node.type in ("root", "list_item", "bullet_list", "ordered_list", "blockquote"):
        for child in node.children:
            yield from _block_lines(child, column)


def _text_lines(node: Any, column: _Column) -> Iterator[_Line]:
    theme, is_heading = column.layout.theme, node.type == "heading"
    heading_em = LARGE_HEADING_EM if column.layout.text_size_pt else HEADING_EM
    size_pt = column.size_pt * (heading_em.get(node.tag, LESSER_HEADING_EM) if is_heading else 1)
    if node.children:
        family = one_face("", theme.display.bold) if is_heading else theme.body
        text = list(runs(node.children[0].token.children, family, size_pt, column.width_pt, column.picture))
    else:
        text = [
            run
            for line in node.content.expandtabs(4).splitlines()
            for run in (*words(_indented(line), theme.body.regular, size_pt, column.width_pt), BREAK)
        ]
    tag = "div" if node.hidden else node.tag if is_heading else "p"
    space_pt = 0 if node.hidden else size_pt * (HEADING_SPACE_EM if is_heading else SPACE_EM)
    within, lines = (*column.within, _Element(tag, space_pt=space_pt)), wrapped(text, column.width_pt)
    for at, line in enumerate(lines):
        height_pt = max([size_pt * STORY_LEADING, *(run.picture_pt for run in line)])
        # Neither a heading nor a paragraph's first or last line is left alone on its page.
        yield _Line(within, line, height_pt, is_heading or (at in (0, len(lines) - 2) and len(lines) > 1))


def _indented(line: str) -> str:
    return "\xa0" * (len(line) - len(line.lstrip(" "))) + line.lstrip(" ")


def _table_lines(table: Any, column: _Column) -> Iterator[_Line]:
    body, size_pt = column.layout.theme.body, column.size_pt
    for row in (row for part in table.children for row in part.children):
        cell = replace(column, width_pt=max(column.width_pt / len(row.children) - size_pt / 2, size_pt / 2))
        cell = replace(cell, height_pt=column.height_pt / ROW_LINES)
        is_head = row.children[0].tag == "th"
        family = one_face("", body.bold) if is_head else body
        cells = [
            wrapped(
                runs(each.children[0].token.children, family, size_pt, cell.width_pt, cell.picture),
                cell.width_pt,
            )
            for each in row.children
        ]
        for at in range(0, max(map(len, cells)), ROW_LINES):
            parts = [lines[at : at + ROW_LINES] for lines in cells]
            html = "".join(
                Markup('<{0} style="{1}">{2}</{0}>').format(
                    each.tag,
                    each.attrs.get("style", ""),
                    Markup(html_of([run for line in part for run in line])),
                )
                for each, part in zip(row.children, parts, strict=True)
            )
            height_pt = max(
                sum(max([size_pt * STORY_LEADING, *(run.picture_pt for run in line)]) for line in part)
                for part in parts
            )
            yield _Line((*column.within, _Element("tr")), [Run(html)], height_pt + is_head, is_head)
