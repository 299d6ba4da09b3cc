"""A story is the author's Markdown. It becomes HTML that is cut into pages between any two lines."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import fsum, inf
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from mazebook.book.pages.layout import Layout
from mazebook.book.pages.metrics import (
    ABOVE_HEADING_EM,
    LARGE_STORY_HEADING_EM,
    LESSER_HEADING_EM,
    STORY_HEADING_EM,
    STORY_LEADING,
    STORY_SPACE_EM,
    UNDER_HEADING_EM,
)
from mazebook.config.printers import LEAST_DPI
from mazebook.config.story import Story
from mazebook.core.fonts.catalog import Family, one_face, width_em
from mazebook.core.fonts.directions import with_sums_isolated
from mazebook.core.fonts.wrapping import Word, break_lines
from mazebook.core.geometry import PT_PER_IN, Box
from mazebook.core.images import Picture

SLACK = 0.97
"""Lines are wrapped a little early, so that the real ones are never more."""
STYLE_TAGS = ("em", "strong", "s")
WIDEST_EM = 36
"""Longer lines are tiring to read."""
INDENT_EM = 2
NARROWEST_EM = 12
"""Lists and quotations are indented only while that leaves this much."""
HOME_DPI = 110
ROW_LINES = 6
"""A table's row that is taller than this may be cut."""


@dataclass(frozen=True)
class Run:
    """A run is a word, a space, a line break or a picture."""

    html: str
    width_pt: float = 0
    styles: tuple[str, ...] = ()
    picture_pt: float = 0
    """A picture is this tall."""


BREAK = Run("<br>")
Line = list[Run]


def runs(
    tokens: Iterable[Any], family: Family, size_pt: float, width_pt: float, picture: Callable[[Any], Run]
) -> Iterator[Run]:
    """Yield the runs of inline Markdown. Links become plain text, since printers refuse annotations."""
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
    """Yield each word and space. A word that is wider than the line comes a letter at a time."""
    for word in re.findall(r" |[^ ]+", text.replace("\t", " ")):
        for piece in word if width_em(word, face) * size_pt > width_pt * SLACK else [word]:
            yield Run(str(escape(piece)), width_em(piece, face) * size_pt, styles)


def wrapped(text: Iterable[Run], width_pt: float) -> list[Line]:
    """Break the runs into lines. A word in several styles stays whole, if it fits a line."""
    lines: list[Line] = []
    for stretch in _stretches(text):
        measured: list[Word] = []
        for is_word, group in groupby(stretch, lambda run: run.html != " " and run.width_pt > 0):
            widths = [run.width_pt for run in group]
            needs = [sum(widths), *widths[1:]] if is_word else [-inf] * len(widths)
            measured += map(Word, needs, widths)
        lines += (stretch[line] for line in break_lines(measured, width_pt * SLACK))
    return lines


def _stretches(text: Iterable[Run]) -> list[Line]:
    """Split the runs where a line must end: after a break, and on both sides of a picture."""
    stretches: list[Line] = [[]]
    for run in text:
        last = stretches[-1][-1] if stretches[-1] else None
        if last and (run.picture_pt or last.picture_pt or last is BREAK):
            if run.html == " " or (run is BREAK and last.picture_pt):
                continue
            stretches.append([])
        stretches[-1].append(run)
    return stretches


def html_of(text: Sequence[Run]) -> str:
    """Return well-formed HTML for any stretch of runs."""
    return "".join(
        "".join(f"<{tag}>" for tag in styles)
        + "".join(run.html for run in group)
        + "".join(f"</{tag}>" for tag in reversed(styles))
        for styles, group in groupby(text, lambda run: run.styles)
    )


@dataclass(frozen=True, eq=False)
class _Element:
    """An element holds lines, and is opened again on each page that they reach."""

    tag: str
    attributes: str = ""
    space_pt: float = 0
    """It takes this much height besides its lines."""
    mark: str = ""
    """A list item has this bullet or number, which is not repeated."""


@dataclass(frozen=True)
class _Line:
    """A line knows the elements that hold it, from the outermost in."""

    within: tuple[_Element, ...]
    text: Line
    height_pt: float
    keeps_next: bool = False


@dataclass(frozen=True)
class _Column:
    """A column is the room that lines have inside some elements."""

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
    """Return the document with its stories' pictures drawn. `story_pages` only names them."""
    pictures = {picture.digest: picture for story in stories for picture in story.pictures.values()}

    def drawn(found: re.Match[str]) -> str:
        figure = draw(pictures[found[1]], Box(0, 0, float(found[2]), float(found[3])))
        style = f"display:block;width:{found[2]}pt;margin:0.5em auto"
        return f'<span class="picture" role="img" aria-label="{found[4]}" style="{style}">{figure}</span>'

    return re.sub(r'<img data-picture="(\w+) (\S+) (\S+)" alt="([^"]*)">', drawn, html)


def story_pages(story: Story, layout: Layout, body: Box, banner_pt: float) -> list[Markup]:
    """Return the HTML of each page of the story. The first page is shorter by `banner_pt`."""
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
        stop = _page_end(lines, at, body.height if pages else body.height - banner_pt)
        pages.append(Markup(_html(lines[at:stop], 0, begun)))
        at = stop
    return pages or [Markup()]


def _page_end(lines: Sequence[_Line], first: int, room_pt: float) -> int:
    """Return the index of the first line of the next page."""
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
        mark = f'<span class="mark">{element.mark}</span>' if element.mark and element not in begun else ""
        begun.add(element)
        inner = _html(list(group), depth + 1, begun)
        parts.append(f"<{element.tag}{element.attributes}>{mark}{inner}</{element.tag}>")
    return "".join(parts)


def _block_lines(node: Any, column: _Column) -> Iterator[_Line]:
    size_pt, space_pt = column.size_pt, column.size_pt * STORY_SPACE_EM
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
        narrowest_em = NARROWEST_EM / (3 if column.layout.type.is_large else 1)
        indent_pt = size_pt * INDENT_EM if column.width_pt > size_pt * (narrowest_em + INDENT_EM) else 0
        style = f' style="padding-left:{indent_pt:.2f}pt"'
        column = column.inside(_Element(node.tag, style, space_pt), indent_pt)
    if node.type in ("root", "list_item", "bullet_list", "ordered_list", "blockquote"):
        for child in node.children:
            yield from _block_lines(child, column)


def _text_lines(node: Any, column: _Column) -> Iterator[_Line]:
    theme, is_heading = column.layout.theme, node.type == "heading"
    heading_em = LARGE_STORY_HEADING_EM if column.layout.type.is_large else STORY_HEADING_EM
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
    space_pt = (
        0
        if node.hidden
        else size_pt * (ABOVE_HEADING_EM + UNDER_HEADING_EM if is_heading else STORY_SPACE_EM)
    )
    within, lines = (*column.within, _Element(tag, space_pt=space_pt)), wrapped(text, column.width_pt)
    for at, line in enumerate(lines):
        # Neither a heading nor a paragraph's first or last line is left alone on its page.
        keeps_next = is_heading or (at in (0, len(lines) - 2) and len(lines) > 1)
        yield _Line(within, line, _height_pt(line, size_pt), keeps_next)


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
                _cell(each, [run for line in part for run in line])
                for each, part in zip(row.children, parts, strict=True)
            )
            height_pt = max(sum(_height_pt(line, size_pt) for line in part) for part in parts)
            rule_pt = 1 if is_head else 0
            yield _Line((*column.within, _Element("tr")), [Run(html)], height_pt + rule_pt, is_head)


def _cell(node: Any, text: Line) -> str:
    style = Markup(' style="{}"').format(node.attrs["style"]) if "style" in node.attrs else ""
    return f"<{node.tag}{style}>{html_of(text)}</{node.tag}>"


def _height_pt(line: Line, size_pt: float) -> float:
    return max([size_pt * STORY_LEADING, *(run.picture_pt for run in line)])
