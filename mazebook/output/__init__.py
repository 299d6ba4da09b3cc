"""A config goes in, and files come out: PDFs, drawings, a gallery and a shop's pictures.

Start at `build.build`. It has `book` make the book, writes each output with `pdf`, `site` and `listing`, and
has `folder` put the files in place. `proof` then reads the PDFs back. `single` makes one maze alone.
"""
