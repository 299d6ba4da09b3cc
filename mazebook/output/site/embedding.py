"""Data for a page's script."""

import json

from markupsafe import Markup


def script_json(value: object) -> Markup:
    """JSON that is safe in a script element: without a "<", no text in it can end the element."""
    return Markup(json.dumps(value, separators=(",", ":")).replace("<", "\\u003c"))
