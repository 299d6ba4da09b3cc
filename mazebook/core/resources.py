"""Templates and sample configs are shipped with the package."""

from pathlib import Path


def shipped(folder: str) -> Path:
    """Return where a shipped folder is: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / folder if (package / folder).is_dir() else package.parent / folder
