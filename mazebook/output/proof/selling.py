"""What a book for sale should not go out with, though it prints well."""

from collections.abc import Iterator

from mazebook.book.pages import cast
from mazebook.book.pages.model import Book
from mazebook.output.proof.finding import Fault

STAND_IN = "Your Name Here"
"""The author of the samples."""


def selling_faults(book: Book) -> Iterator[Fault]:
    settings = book.settings
    if not settings.is_for_sale:
        return
    texts = {
        "author": settings.author,
        "title": settings.title,
        "subtitle": settings.subtitle,
        "blurb": settings.cover.blurb if settings.cover else "",
    }
    for key, text in texts.items():
        if STAND_IN.lower() in text.lower():
            yield Fault("placeholder", f'the {key} still says "{STAND_IN}"; write your own name', "warning")
    if cast.lacks_credit_page(book) and not cast.margin_credit(book, book.pages[-1]):
        message = "no page has room to credit the bundled pictures; add copyright to front_matter"
        yield Fault("credit", message, "warning")
