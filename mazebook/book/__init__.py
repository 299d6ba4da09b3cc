"""A checked config goes in, and a `Book` comes out: every puzzle made and given its place on paper.

`assemble.py` runs the four steps in order, and the data goes one way through them:

    expand    expand.py, classes.py    Entry -> PuzzleSpec
    size      sizing.py, *_sizes.py    Each spec gets the size that its page, age or class asks for.
    make      making.py, sheets.py     PuzzleSpec -> Puzzle -> Sheet
    lay out   pages/, book.py          Sheet -> Page, and each sheet's Figure

`limits.py` refuses an impossible book before that work, and `review.py` checks the finished one.
`html/` and `cover/` then turn a book into documents.
"""
