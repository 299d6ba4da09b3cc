"""What a buyer wants to know about a book."""

from mazebook.book.pages.model import Book
from mazebook.book.pages.templating import environment
from mazebook.core.placeholders import filled
from mazebook.maze.making.levels import DIFFICULTIES


def facts_of(book: Book, has_answers: bool) -> list[str]:
    facts = [filled(book.words["maze_count"], count=len(book.sheets))] * (len(book.sheets) > 1)
    if levels := _level_words(book):
        facts.append(" – ".join(dict.fromkeys((levels[0], levels[-1]))))
    return facts + [book.words["with_answers"]] * has_answers


def _level_words(book: Book) -> list[str]:
    """Those on the book's pages, from the easiest up."""
    graded = [sheet for sheet in book.sheets if sheet.shows_grade]
    if _prints_difficulty(book):
        asked = {sheet.level for sheet in graded} - {"any"}
        return [book.words[name] for name in DIFFICULTIES if name in asked]
    graded.sort(key=lambda sheet: (DIFFICULTIES.index(sheet.named_level), sheet.puzzle.grade.effort))
    return [sheet.word for sheet in graded if sheet.word]


def _prints_difficulty(book: Book) -> bool:
    """A user's template may print the difficulty that was asked for, and the back must agree with it."""
    templates = environment(book)
    assert templates.loader
    return "words[sheet.level]" in templates.loader.get_source(templates, "puzzle.html")[0]
