"""The layout of pages that have a `text_size`.

Elsewhere boxes are fixed and text shrinks to fit them. Here all text goes through `LargeType`, which sets
none under the size, and each box is as tall as its lines.
"""
