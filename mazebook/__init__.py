"""Printable maze books, worksheets and galleries from a YAML config.

The names in `__all__` are the public API. Everything in the submodules may change.
"""

from typing import TYPE_CHECKING, Any

from mazebook.core.errors import BuildError, InputError, MazebookError, Problem
from mazebook.version import __version__ as __version__

if TYPE_CHECKING:
    from mazebook.app.api import BuildResult, Config, Maze, build_book, load_config, make_maze

__all__ = [
    "BuildError",
    "BuildResult",
    "Config",
    "InputError",
    "Maze",
    "MazebookError",
    "Problem",
    "build_book",
    "load_config",
    "make_maze",
]


def __getattr__(name: str) -> Any:
    """The API is imported at its first use, so that `mazebook --help` and worker processes start quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'mazebook' has no attribute {name!r}")
    from mazebook.app import api

    return getattr(api, name)
