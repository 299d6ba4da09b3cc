"""A shop's pictures of a book, made from its own pages and cover."""
