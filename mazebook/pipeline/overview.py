"""What an author looks over before sending a book to its printer."""

from mazebook.draw.svg import svg
from mazebook.pages.model import Book
from mazebook.pipeline.effort_chart import TITLE, effort_chart
from mazebook.pipeline.outputs import Files


def overview_files(book: Book, book_pdf: bytes) -> Files:
    from mazebook.pdf.contact_sheet import contact_sheet

    yield "contact-sheet.png", contact_sheet(book_pdf, book.theme.palette.gray)
    yield "effort.svg", svg(effort_chart(book), TITLE).plain
