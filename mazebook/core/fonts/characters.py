"""What Unicode says of a character, from the tables of the regex package.

Those of `unicodedata`, `re` and the methods of `str` are as old as the Python that runs them, and to an
older one a newer character is nothing at all. So no maze may depend on them.
"""

from functools import cache


@cache
def has_property(character: str, name: str) -> bool:
    """Says whether it has a general category, such as "Mn", or another property, such as "bc=R"."""
    import regex

    return bool(regex.match(rf"\p{{{name}}}", character))
