"""Changes to a config that leave the rest of its text as it was typed.

A YAML library that loads and dumps keeps comments, but not spacing, and not what only our reader accepts.
So the parser says where each value stands, and only that stretch of the text is replaced.
"""

from mazebook.app.studio.editing.edits import Edit, edited

__all__ = ["Edit", "edited"]
