"""Where the shipped templates and configs are."""

from pathlib import Path


def shipped(folder: str) -> Path:
    """A wheel carries these folders inside the package; a checkout has them beside it."""
    package = Path(__file__).parents[1]
    return package / folder if (package / folder).is_dir() else package.parent / folder
