"""A book's HTML goes in, and its PDFs come out.

`weasy`, or a `browser` where `pango` is missing, lays out the text and leaves an empty box for each figure.
`document` then has a `canvas` draw the figures into those. `books` says which PDFs a book has.
"""
