"""A config's text and an `Edit` go in, and the text comes out with all the rest as it was typed.

A YAML library that loads and dumps keeps comments, but not spacing, and not what only our reader accepts. So
the parser says where each value stands, and only that stretch of the text is replaced.
"""

from mazebook.app.studio.editing.edits import Edit, edited

__all__ = ["Edit", "edited"]
