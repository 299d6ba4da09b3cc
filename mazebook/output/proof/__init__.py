"""A book's finished PDFs go in, and findings come out: whatever a printer would refuse or a reader miss.

The proof reads only the files, and asks the book only what they should hold, so that a fault in the code that
draws cannot hide itself. `run` reads top to bottom. `marks`, `ink` and `cover` hold each page to the
printer's `rules`, and `mazes` solves each maze from its pixels.
"""
