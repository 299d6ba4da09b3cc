"""What a buyer gets, in words that are true of this very book."""

from mazebook.book.cover.facts import facts_of
from mazebook.book.pages.model import Book
from mazebook.core.placeholders import filled
from mazebook.core.values import Paper

LARGE_PRINT_PT = 16
"""The least that shops and libraries call large print."""


def _paper_name(paper: Paper) -> str:
    name = paper.name.removesuffix("-landscape").removesuffix("-portrait")
    if name[0].isalpha():
        return "US " * (name in ("letter", "legal")) + name.replace("-", " ").title()
    size = name.rstrip("abcdefghijklmnopqrstuvwxyz")
    return f"{size.replace('x', ' × ')} {name[len(size) :]}"


def papers_of(book: Book) -> str:
    return " + ".join(dict.fromkeys(map(_paper_name, book.settings.papers)))


def highlights(book: Book) -> list[str]:
    """The few for the first picture."""
    counted = [filled(book.words["maze_count"], count=len(book.sheets))] * (len(book.sheets) > 1)
    return [*counted, *[book.words["with_answers"]] * (book.settings.answers != "none"), papers_of(book)]


def contents(book: Book) -> list[str]:
    """The files are those of the config, whichever of them this build writes."""
    settings, words = book.settings, book.words
    items = facts_of(book, settings.answers != "none")
    # Papers may differ in how many keys go on a page.
    counts = sorted({len(each.pages) + len(each.plan.answer_pages) for each in book.on_each_paper})
    if counts[-1] > 1:
        items.append(
            filled(words["page_count"], count="–".join(map(str, dict.fromkeys((counts[0], counts[-1])))))
        )
    if (settings.text_size or 0) >= LARGE_PRINT_PT:
        items.append(filled(words["large_print"], size=f"{settings.text_size:g}"))
    items.append(papers_of(book))
    if settings.printer:
        return items
    files = {"PNG": {"png", "pages"}, "SVG": {"svg"}}
    formats = " + ".join(name for name, outputs in files.items() if outputs.intersection(settings.outputs))
    if "pdf" in settings.outputs:
        return [*items, words["printable"], *[filled(words["image_files"], formats=formats)] * bool(formats)]
    return items + [formats] * bool(formats)
