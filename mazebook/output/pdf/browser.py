"""An installed Edge, Chrome or Chromium, run once to print one page, cut off from all else."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from mazebook.core.errors import BuildError
from mazebook.core.interrupts import uninterrupted
from mazebook.output.pdf.laid_out import scratch_folder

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
    """The PDF, and all that the browser logged."""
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
    """What went wrong, if anything. However this ends, the browser and all that it started have ended."""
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
    """Waits for the file, and says why if it does not come. The end of the process says little.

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
    """Whether the file has come as far as the mark that ends a PDF."""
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
