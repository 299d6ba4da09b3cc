"""On a machine without Pango, an installed Edge, Chrome or Chromium lays out the pages.

It is run once for each part of a book, cut off from all else. No script runs, so the figures' boxes are found
by a link in each, whose place the PDF records.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from html import unescape
from io import BytesIO
from pathlib import Path

from pikepdf import Dictionary, Page, Pdf, Stream

from mazebook.book.html.render import Html
from mazebook.core.errors import BuildError, InputError
from mazebook.core.fonts.catalog import opened
from mazebook.core.process import uninterrupted
from mazebook.core.workers import scratch_folder
from mazebook.output.pdf.inks import saved
from mazebook.output.pdf.weasy import LaidOut, cannot_lay_out

PROGRAM_VARIABLE = "MAZEBOOK_BROWSER"
TIME_LIMIT_S = 120
RELAUNCH_S = 10
"""A browser that has exited without a PDF has this long to come back as another process."""
FAREWELL_S = 1
"""A browser that has printed has this long to clear up and exit by itself."""
_POLL_S = 0.02
_COMMANDS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "microsoft-edge-stable",
    "chrome",
    "msedge",
)
_MAC_APPS = ("Google Chrome", "Microsoft Edge", "Chromium")
_WINDOWS_PROGRAMS = (
    "Microsoft/Edge/Application/msedge.exe",
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
)
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--disable-extensions",
    "--no-pdf-header-footer",
    "--disable-pdf-tagging",
    "--font-render-hinting=none",
    "--enable-logging=stderr",
    # On Windows it would otherwise start a copy of itself, whose log we cannot read, and exit.
    "--edge-skip-compat-layer-relaunch",
    "--do-not-de-elevate",
    # It would otherwise ask the user to unlock their passwords.
    "--use-mock-keychain",
    "--password-store=basic",
    # No address resolves, a numeric one included, and nothing is asked of one.
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)

ZOOM = 8
"""A browser rounds boxes and rules to whole pixels, so the pages are printed large and then shrunk."""
LARGEST_SIDE_PT = 14_400
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"
_OWN_SIZE = re.compile(r"@page own-(\d+)\{size:([\d.]+)pt ([\d.]+)pt")
"""The page with this number has paper of its own."""
_PAGE_SIZE = re.compile(r"@page\s*\{[^}]*?\bsize:\s*([\d.]+)pt\s+([\d.]+)pt")
_REFUSED = re.compile(r"CONSOLE.*?(?:Loading|Framing|Refused to load|Refused to frame)([^'\n]*'[^'\n]*')")
_NO_GLYPH = re.compile(rb"<(?:[0-9A-F]{4})*?0000(?:[0-9A-F]{4})*> ?Tj")


def _places() -> Iterator[str]:
    if sys.platform == "darwin":
        for home in ("/Applications", f"{os.environ.get('HOME', '')}/Applications"):
            yield from (f"{home}/{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS)
    if sys.platform == "win32":
        for home in map(os.environ.get, ("PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA")):
            yield from (f"{home}/{program}" for program in _WINDOWS_PROGRAMS if home)
    yield from _COMMANDS


def find_browser() -> Path | None:
    if chosen := os.environ.get(PROGRAM_VARIABLE):
        if not (found := shutil.which(chosen)):
            raise BuildError(
                f"{PROGRAM_VARIABLE} is {chosen}, which is no program; name a browser, or unset it"
            )
        return Path(found)
    return next((Path(found) for place in _places() if (found := shutil.which(place))), None)


def print_to_pdf(browser: Path, html: str) -> tuple[bytes, str]:
    """Return the PDF of the HTML, and all that the browser logged."""
    with scratch_folder() as folder:
        page, pdf, log = folder / "pages.html", folder / "pages.pdf", folder / "log.txt"
        page.write_text(html, "utf-8")
        profile = folder / "profile"
        command = [str(browser), *_FLAGS, f"--user-data-dir={profile}", f"--print-to-pdf={pdf}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")  # it refuses to start as root with one
        fault = _run([*command, page.absolute().as_uri()], log, pdf, profile)
        said = log.read_text("utf-8", "replace")
        if fault:
            last = "".join(f"\n    {line[:200]}" for line in said.splitlines()[-3:])
            raise BuildError(
                f"{browser} {fault}; install Pango, or name another browser in {PROGRAM_VARIABLE}{last}"
            )
        return pdf.read_bytes(), said


def _run(command: list[str], log: Path, pdf: Path, profile: Path) -> str:
    """Run the browser, and say what went wrong, if anything. It and all that it started always end."""
    process = None
    with log.open("wb") as out:
        try:
            with uninterrupted():
                process = subprocess.Popen(
                    command, stdin=subprocess.DEVNULL, stdout=out, stderr=out, start_new_session=True
                )
            return _await_pdf(process, pdf, profile)
        except OSError as error:
            return f"cannot be started: {error.strerror}"
        finally:
            if process:
                _end(process)


def _await_pdf(process: subprocess.Popen[bytes], pdf: Path, profile: Path) -> str:
    """Wait for the file, and say why if it does not come. The end of the process says little.

    Chrome on macOS may never exit, and a launcher may exit while the browser that it started is at work.
    """
    began = last_alive = time.monotonic()
    while True:
        status, now = process.poll(), time.monotonic()
        if _is_whole(pdf):
            with suppress(subprocess.TimeoutExpired):
                process.wait(FAREWELL_S)
            return ""
        if status:
            return f"ended with status {status}"
        if status is None or profile.exists():
            last_alive = now
        if now - last_alive > RELAUNCH_S:
            return "made no PDF"
        if now - began > TIME_LIMIT_S:
            return f"made no PDF in {TIME_LIMIT_S} s"
        time.sleep(_POLL_S)


def _is_whole(pdf: Path) -> bool:
    """Say whether the file has come as far as the mark that ends a PDF."""
    with suppress(OSError), pdf.open("rb") as opened:
        opened.seek(-8, os.SEEK_END)
        return b"%%EOF" in opened.read()
    return False


def _end(process: subprocess.Popen[bytes]) -> None:
    with uninterrupted():
        with suppress(OSError):
            if sys.platform == "win32":
                process.kill()  # its helpers are in a job that ends with it
            else:
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def lay_out_in_browser(browser: Path, html: Html) -> LaidOut:
    stated = [(float(width), float(height)) for width, height in _PAGE_SIZE.findall(html.text)]
    size = stated[-1] if stated else None
    zoom = max(1, min(ZOOM, int(LARGEST_SIDE_PT / max(*size, 1)))) if size else 1
    printed, log = print_to_pdf(browser, _prepared(html, size, zoom))
    if refused := [what.strip() for what in _REFUSED.findall(log) if "script" not in what]:
        raise InputError(
            *(cannot_lay_out(f"the browser would not load {_as_typed(each)}") for each in refused)
        )
    with Pdf.open(BytesIO(printed)) as pdf:
        boxes = [dict(_figure_boxes(page, zoom)) for page in pdf.pages]
        own = {int(at): (float(width), float(height)) for at, width, height in _OWN_SIZE.findall(html.text)}
        for number, page in enumerate(pdf.pages, 1):
            _shrink(page, own.get(number, size), zoom)
        _describe(pdf, html.text)
        return LaidOut(saved(pdf), boxes, _families(pdf, html), [], _missing(pdf, html))


def _prepared(html: Html, size: tuple[float, float] | None, zoom: int) -> str:
    """Add the safety policy, the fonts, the zoom and a link in each figure's box."""

    def font(found: re.Match[str]) -> str:
        return f"src:url(data:font/ttf;base64,{b64encode(html.faces[int(found[1])].read_bytes()).decode()})"

    # The policy comes first, and stops all but a refresh. This spoils that, and leaves the word in a text.
    text = re.sub(r"(?i)(http)-(equiv)", r"\1&#45;\2", html.text)
    text = re.sub(
        r'(?<= id=")(figure-\d+)"[^<>]*>', r'\g<0><a class="figure-box" href="figure:\1"></a>', text
    )
    text = re.sub(r"src:url\(font:(\d+)\)", font, text, count=len(html.faces))
    paper = f"@page{{size:{size[0] * zoom}pt {size[1] * zoom}pt!important}}" if size else ""
    for at, width, height in _OWN_SIZE.findall(html.text):
        paper += f"@page own-{at}{{size:{float(width) * zoom}pt {float(height) * zoom}pt!important}}"
    return (
        f'<!DOCTYPE html><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"<style>{paper}html{{zoom:{zoom};print-color-adjust:exact;-webkit-print-color-adjust:exact}}"
        f".figure-box{{display:block;height:100%}}</style>{text}"
    )


def _as_typed(refused: str) -> str:
    """Drop the temporary folder, in which the browser looked for a file that has no folder of its own."""
    return re.sub(r"file:.*/mazebook-[^/]*/", "", refused)


def _figure_boxes(page: Page, zoom: int) -> Iterator[tuple[str, tuple[float, ...]]]:
    height = float(page.mediabox[3])
    for link in page.obj.get("/Annots", ()):
        scheme, _, name = str(link.get("/A", Dictionary()).get("/URI", "")).partition(":")
        if scheme == "figure":
            left, bottom, right, top = map(float, link.Rect.as_list())
            yield name, tuple(side / zoom for side in (left, height - top, right, height - bottom))


def _shrink(page: Page, size: tuple[float, float] | None, zoom: int) -> None:
    """Shrink the page to the very size that was asked for, which the browser has rounded."""
    made = float(page.mediabox[2]) / zoom, float(page.mediabox[3]) / zoom
    width, height = size or made
    page.contents_add(
        f"{1 / zoom:.7f} 0 0 {1 / zoom:.7f} 0 {height - made[1]:.4f} cm\n".encode(), prepend=True
    )
    page.contents_coalesce()
    page.MediaBox = [0, 0, width, height]


def _describe(pdf: Pdf, text: str) -> None:
    """Describe the file as WeasyPrint does, without dates, so that two builds give the same bytes."""
    info = Dictionary(Title=str(pdf.docinfo.get("/Title", "")))
    if author := re.search(r'<meta name="author" content="([^"]*)"', text):
        info.Author = unescape(author[1])
    pdf.trailer.Info = pdf.make_indirect(info)
    if language := re.search(r'<html lang="([^"]*)"', text):
        pdf.Root.Lang = unescape(language[1])


def _families(pdf: Pdf, html: Html) -> list[str]:
    own = {opened(face)["name"].getDebugName(6) for face in html.faces}
    described = (each for each in pdf.objects if isinstance(each, Dictionary) and "/FontName" in each)
    names = {str(each.FontName)[1:].rpartition("+")[2] for each in described}
    return sorted(f"Mazebook {name}" if name in own else name for name in names)


def _missing(pdf: Pdf, html: Html) -> str:
    """Return the characters that no font supplied, if any got the glyph that stands for none."""
    if not any(_NO_GLYPH.search(page.Contents.read_bytes()) for page in pdf.pages):
        return ""
    supplied = set[int]()
    for font in pdf.objects:
        if isinstance(font, Dictionary) and isinstance(meanings := font.get("/ToUnicode"), Stream):
            supplied.update(_characters_in(meanings.read_bytes().decode("latin-1")))
    return "".join(each for each in html.unbundled if ord(each) not in supplied)


def _characters_in(meanings: str) -> Iterator[int]:
    """Read a font's map to Unicode. A line is a glyph, or the ends of a run, and then its text."""
    lines = re.findall(r"^<(\w+)> (?:<(\w+)> )?<(\w+)>$", meanings.partition("endcodespacerange")[2], re.M)
    for first, last, text in lines:
        for letter in bytes.fromhex(text).decode("utf-16-be", "ignore") if int(first, 16) else "":
            yield from range(ord(letter), ord(letter) + int(last or first, 16) - int(first, 16) + 1)
