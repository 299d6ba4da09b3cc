"""Marks such as {name} in printed words."""

import re


def filled(text: str, **values: object) -> str:
    """Replace `{name}` and its like. Other braces are the user's text and stay."""
    return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1].lower(), found[0])), text)
