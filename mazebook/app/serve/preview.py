"""The pages that a browser shows, made in memory and without the slow outputs."""

from collections.abc import Mapping
from dataclasses import dataclass

from mazebook.book.making import BuildTools
from mazebook.config.load import LoadedConfig
from mazebook.output import outputs
from mazebook.output.assemble import assemble
from mazebook.output.edition import public_edition


@dataclass(frozen=True)
class Preview:
    home: str
    files: Mapping[str, bytes]
    """By their names in the output folder."""

    @property
    def maze_pages(self) -> list[str]:
        """In the book's order."""
        return [name for name in self.files if name.startswith("site/maze/") and name.endswith("/index.html")]


def preview_of(config: LoadedConfig, tools: BuildTools) -> Preview:
    book = assemble(config, tools)
    if "site" in config.settings.wanted_outputs:
        from mazebook.output.site.write import site_files

        files = site_files(public_edition(book), 0, tools.workers, tools.progress)
        return Preview("site/index.html", {f"site/{name}": data for name, data in files})
    pages = outputs.html_files(book)
    return Preview("book.html", {name: text.encode() for name, text in pages})
