"""The pages that a browser shows, made in memory and without the slow outputs."""

from collections.abc import Mapping
from dataclasses import dataclass

from mazebook.book.assemble import assemble
from mazebook.book.edition import public_edition
from mazebook.book.making import Workshop
from mazebook.build import outputs
from mazebook.config.load import Config


@dataclass(frozen=True)
class Preview:
    home: str
    files: Mapping[str, bytes]
    """By their names in the output folder."""

    @property
    def maze_pages(self) -> list[str]:
        """In the book's order."""
        return [name for name in self.files if name.startswith("site/maze/") and name.endswith("/index.html")]


def preview_of(config: Config, shop: Workshop) -> Preview:
    book = assemble(config, shop)
    if "site" in config.settings.wanted_outputs:
        from mazebook.site.write import site_files

        files = site_files(public_edition(book), b"", shop.workers, shop.progress)
        return Preview(
            "site/index.html", {f"site/{name}": data for name, data in files if name != "book.pdf"}
        )
    pages = outputs.html_files(book)
    return Preview("book.html", {name: text.encode() for name, text in pages})
