"""A booklet has a book's pages side by side, on sheets that fold."""

from io import BytesIO

from pikepdf import Name, Pdf, Stream

from mazebook.output.pdf.inks import saved


def booklet_sides(page_count: int) -> list[tuple[int, int]]:
    """Return the two pages on each side of each sheet, outermost first, padded to a multiple of four."""
    total = -(-page_count // 4) * 4
    return [pair for i in range(0, total // 2, 2) for pair in ((total - i, i + 1), (i + 2, total - i - 1))]


def booklet_of(book_pdf: bytes, scale: float) -> bytes:
    """Set the pages side by side, in the order that folds into a booklet.

    At scale 1 a sheet is two pages wide. Otherwise it is the page's own paper, turned on its side.
    """
    with Pdf.open(BytesIO(book_pdf)) as book, Pdf.new() as booklet:
        width, height = (float(side) for side in list(book.pages[0].mediabox)[2:])
        sheet = (2 * width, height) if scale == 1 else (max(width, height), min(width, height))
        for pair in booklet_sides(len(book.pages)):
            side, content = booklet.add_blank_page(page_size=sheet), ""
            for half, number in enumerate(pair):
                if number <= len(book.pages):
                    form = booklet.copy_foreign(book.pages[number - 1].as_form_xobject())
                    name = side.add_resource(form, Name.XObject, Name(f"/Page{number}"))
                    x, y = sheet[0] * (0.25 + half / 2) - width * scale / 2, (sheet[1] - height * scale) / 2
                    content += f"q {scale:.5f} 0 0 {scale:.5f} {x:.2f} {y:.2f} cm {name} Do Q\n"
            side.Contents = Stream(booklet, content.encode())
        booklet.Root.ViewerPreferences = {"/Duplex": Name.DuplexFlipShortEdge}
        return saved(booklet)
