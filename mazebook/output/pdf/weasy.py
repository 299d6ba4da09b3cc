"""Only this module calls WeasyPrint, which is slow to import and needs Pango.

It keeps to WeasyPrint's public interface but in three places, each of which says why: `_font_config`,
`_skip_empty_margins` and `pango.loading_from`.

Workers import this module, so it imports nothing of ours that would bring NumPy along.
"""

import contextlib
import gc
import io
import logging
import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from mazebook.core.errors import BuildError, InputError, MazebookError
from mazebook.core.fonts.catalog import FAMILIES
from mazebook.core.process import collector_paused
from mazebook.core.workers import scratch_folder
from mazebook.output.pdf.pango import fault_and_cure, find_pango, loading_from

PT_PER_PX = 0.75
_MARGIN_BOXES = (
    *(
        f"@{side}-{place}"
        for side in ("top", "bottom")
        for place in ("left-corner", "left", "center", "right", "right-corner")
    ),
    *(f"@{side}-{place}" for side in ("left", "right") for place in ("top", "middle", "bottom")),
)
_NO_FAULT = "Using fontTools instead of HarfBuzz-Subset"
"""Without that optional library the fonts are cut down more slowly, and print the same."""


@dataclass(frozen=True)
class LaidOut:
    """These are pages as WeasyPrint or a browser has laid them out, with no figures yet."""

    pdf: bytes
    boxes: list[dict[str, tuple[float, ...]]]
    """Each page has the box of each figure by its id, in points."""
    fonts: list[str]
    """These are the fonts' families. Those of the book's own begin with Mazebook."""
    warnings: list[str]
    missing: str
    """No font has these characters. The PDF shows them as boxes, and must not be used."""


def cannot_lay_out(reason: str) -> str:
    return f"the pages cannot be laid out: {reason[:200]}; templates and images may load nothing else"


@cache
def library() -> Any:
    """Import WeasyPrint and return it."""
    # fontTools stamps the time into each font that it cuts down, unless this is set.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "315532800")
    pango, ignored = find_pango(), io.StringIO()
    try:
        with (
            loading_from(pango.folder),
            contextlib.redirect_stdout(ignored),
            contextlib.redirect_stderr(ignored),
        ):
            import weasyprint
    except (OSError, ImportError, AttributeError) as error:  # an old Pango lacks functions
        faults = pango.faults or (str(error),)
        raise BuildError(f"WeasyPrint needs the Pango library, {fault_and_cure(faults)}") from None
    from PIL import ImageFile

    # WeasyPrint turns this on for the whole process, and half of a damaged image would then pass as whole.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    _skip_empty_margins(weasyprint.layout)
    return weasyprint


def _skip_empty_margins(layout: Any) -> None:
    """Stop WeasyPrint from sizing the sixteen boxes in a page's margins when all are empty.

    That takes a tenth of the time of a book of plain mazes, and no option or style turns it off.
    """
    make = layout.make_margin_boxes

    def made_if_filled(context: Any, page: Any, state: object) -> Any:
        styles = (context.style_for(page.page_type, name) for name in _MARGIN_BOXES)
        contents = (style["content"] for style in styles if style is not None)
        is_filled = any(each not in ("normal", "inhibit", "none") for each in contents)
        return make(context, page, state) if is_filled else ()

    layout.make_margin_boxes = made_if_filled


def _fetcher(faces: Sequence[Path]) -> Any:
    """Return a fetcher of the book's fonts and of embedded data, which refuses files and the network."""
    urls = library().urls

    class Fetcher(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def fetch(self, url: str, headers: object = None) -> Any:
            if found := re.fullmatch(r"font:(\d+)", url):
                return urls.URLFetcherResponse(url, faces[int(found[1])].read_bytes())
            return super().fetch(url, headers)

    return Fetcher(allowed_protocols={"data"})


@contextlib.contextmanager
def _logged() -> Iterator[list[logging.LogRecord]]:
    records: list[logging.LogRecord] = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = records.append  # type: ignore[method-assign, assignment]
    logger = logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield records
    finally:
        logger.removeHandler(handler)


@contextlib.contextmanager
def _font_config() -> Iterator[Any]:
    """Yield a font configuration that keeps its copies of the fonts in a folder that we remove.

    WeasyPrint removes its own folder only if the garbage collector gets to it, which Ctrl-C or a killed
    worker prevents. The one public way to move it is `tempfile.tempdir`, which other threads use too.
    """
    with scratch_folder() as folder:
        config = library().text.fonts.FontConfiguration()
        config._folder = folder
        yield config


def lay_out(html: str, faces: Sequence[Path] = ()) -> LaidOut:
    """Lay out the pages. What WeasyPrint cannot draw is an error here, though it only logs that."""
    weasyprint = library()
    with _logged() as records, _font_config() as fonts:
        document = weasyprint.HTML(string=html, url_fetcher=_fetcher(faces)).render(font_config=fonts)
        pdf = document.write_pdf(uncompressed_pdf=True)
    problems, warnings, missing = [], [], ""
    for record in records:
        message = record.getMessage()
        if record.exc_info and isinstance(record.exc_info[1], KeyboardInterrupt):
            raise KeyboardInterrupt
        if code := re.search(r"\.notdef.*U\+([0-9A-F]+)", message, re.DOTALL):
            missing += chr(int(code[1], 16))
        elif record.levelno >= logging.ERROR:
            problems.append(cannot_lay_out(message))
        elif not message.startswith(_NO_FAULT):
            warnings.append(f"layout: {message[:200]}")
    if problems:
        raise InputError(*problems)
    boxes = [
        {name: tuple(side * PT_PER_PX for side in box) for name, box in page.anchors.items()}
        for page in document.pages
    ]
    families = sorted({font.family for font in document.fonts.values()})
    return LaidOut(pdf, boxes, families, warnings, "".join(dict.fromkeys(missing)))


def lay_out_part(part: tuple[str, Sequence[Path]]) -> LaidOut:
    with collector_paused():  # the pages' boxes live to the end, and are then cleared in one sweep
        laid_out = lay_out(*part)
        gc.collect(0)
    return laid_out


@contextlib.contextmanager
def at_each_page(check: Callable[[], None]) -> Iterator[None]:
    """Call `check` as this process lays out each page, so that it can end a long layout by raising."""

    def on_record(record: logging.LogRecord) -> bool:
        # WeasyPrint also reports while it is imported, and would never recover from being cut short there.
        if "Page" in record.getMessage():
            check()
        return False

    logger = logging.getLogger("weasyprint.progress")
    level = logger.level
    logger.setLevel(logging.INFO)
    logger.addFilter(on_record)
    try:
        yield
    finally:
        logger.removeFilter(on_record)
        logger.setLevel(level)


def warm_up() -> None:
    """Import WeasyPrint now, while there is nothing to lay out. If it is missing, the first use says so."""
    with contextlib.suppress(MazebookError):
        if not find_pango().faults:
            # A letter makes it load all that it leaves for its first use. The machine may have no fonts.
            style = "@font-face{font-family:own;src:url(font:0)}*{font-family:own}"
            lay_out(f"<style>{style}</style>a", [FAMILIES["fredoka"].regular])
    gc.freeze()  # the collector need not walk all that was imported, again and again
