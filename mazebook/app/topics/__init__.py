"""A request for a book on some topics becomes an ordinary config. No build knows of topics.

Start at `writing.write_book`. It reads each `topic`, lets `children` or `adults` plan the pages, and has
`fitting` give each page a size and a seed.
"""
