"""The author's Markdown as HTML, cut into pages by the fonts' own widths."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from mazebook.book.layout import Layout, line_count
from mazebook.config.entry_values import Story
from mazebook.config.printers import LEAST_DPI
from mazebook.geometry import PT_PER_IN, Box
from mazebook.pictures import Picture, data_uri

LEADING = 1.5
"""This and the next two match the `.story` rules of the style sheet."""
SPACE_EM = 0.8
HEADING_EM = {"h1": 2.2, "h2": 1.5}


@dataclass(frozen=True)
class _Block:
    html: str
    height_pt: float
    is_heading: bool = False


def story_pages(story: Story, layout: Layout, body: Box, banner_pt: float) -> list[Markup]:
    """The first page is shorter by `banner_pt`."""
    pages: list[list[_Block]] = [[]]
    left = body.height - banner_pt
    for block in _blocks(story, layout, body.width, body.height - banner_pt):
        if block.height_pt > left and pages[-1]:
            stranded = [pages[-1].pop()] if pages[-1][-1].is_heading and len(pages[-1]) > 1 else []
            pages.append(stranded)
            left = body.height - sum(each.height_pt for each in stranded)
        pages[-1].append(block)
        left -= block.height_pt
    return [Markup("".join(block.html for block in page)) for page in pages]


def _blocks(story: Story, layout: Layout, width_pt: float, height_pt: float) -> Iterator[_Block]:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    size_pt, theme = layout.type_pt, layout.theme
    markdown = MarkdownIt("js-default", {"typographer": False})

    def picture_size(picture: Picture) -> tuple[float, float]:
        finest = 1e9 if picture.vector else PT_PER_IN / (LEAST_DPI if layout.settings.printer else 110)
        scale = min(width_pt * 0.85 / picture.width, height_pt * 0.6 / picture.height, finest)
        return picture.width * scale, picture.height * scale

    def image(renderer: object, tokens: Any, index: int, *rest: object) -> str:
        picture = story.pictures[tokens[index].attrs["src"]]
        tag = Markup('<img src="{}" alt="{}" style="width:{:.2f}pt;height:{:.2f}pt">')
        return tag.format(
            data_uri(picture, theme.palette.gray), tokens[index].content, *picture_size(picture)
        )

    markdown.add_render_rule("image", image)
    for rule in ("link_open", "link_close"):  # a link would be an annotation, which printers refuse
        markdown.add_render_rule(rule, lambda *_: "")

    def height(node: Any, width: float) -> float:
        if node.type in ("bullet_list", "ordered_list", "blockquote"):
            return sum(height(child, width - 2 * size_pt) for child in node.children) + SPACE_EM * size_pt
        if node.type == "tr":
            return max(height(cell, width / len(node.children) - size_pt) for cell in node.children)
        if node.children and node.children[0].type != "inline":
            return sum(height(child, width) for child in node.children)
        parts = list(node.walk())
        text = "".join(
            {"softbreak": " ", "hardbreak": "\n"}.get(part.type, "" if part.children else part.content)
            for part in parts
        )
        em = HEADING_EM.get(node.tag, 1.15) if node.type == "heading" else 1
        face = (
            theme.display.bold
            if node.type == "heading"
            else theme.body.bold
            if any(part.type == "strong" for part in parts)
            else theme.body.regular
        )
        pictures = sum(
            picture_size(story.pictures[part.attrs["src"]])[1] + size_pt * 2
            for part in parts
            if part.type == "image"
        )
        return (
            line_count(text, face, size_pt * em, width) * size_pt * em * LEADING
            + pictures
            + SPACE_EM * size_pt * (not node.hidden)
        )

    def cut(source: str) -> Iterator[_Block]:
        lines = source.split("\n")
        for node in SyntaxTreeNode(markdown.parse(source, environment)).children:
            tall = height(node, width_pt)
            pieces = _pieces(node, lines) if tall > height_pt * 0.6 else []
            if len(pieces) > 1:
                yield from (block for piece in pieces for block in cut(piece))
            else:
                html = markdown.renderer.render(node.to_tokens(), markdown.options, environment)
                yield _Block(html, tall, node.type == "heading")

    environment: dict[str, Any] = {}
    return cut(re.sub(r"\r\n?", "\n", story.text))


def _pieces(node: Any, lines: list[str]) -> list[str]:
    """A block that is too tall, as the Markdown of two shorter ones."""
    first, last = node.map
    if node.type in ("bullet_list", "ordered_list") and len(node.children) > 1:
        middle = node.children[len(node.children) // 2].map[0]
        return ["\n".join(lines[first:middle]), "\n".join(lines[middle:last])]
    text = "\n".join(lines[first:last])
    breaks = [found.end() for found in re.finditer(r"[.!?]\s|  \n", text)] or [
        found.end() for found in re.finditer(" ", text)
    ]
    if node.type != "paragraph" or not breaks or "![" in text:
        return []
    middle = min(breaks, key=lambda at: abs(at - len(text) // 2))
    return [piece for piece in (text[:middle], text[middle:]) if piece.strip()]
