"""A book's finished PDFs go in, and five pictures for a shop's listing come out.

`scenes` arranges each picture as a `collage` of the book's own pages, and `write` turns those into pixels.
`download` sorts the files for the shop's buyers.
"""
