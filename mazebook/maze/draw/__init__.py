"""A puzzle and a look go in, and a figure comes out, which `export.py` can write as SVG or PNG."""
