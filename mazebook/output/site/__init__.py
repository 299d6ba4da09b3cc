"""The gallery: a static site made from a book."""
