"""The commands are the only code that prints or exits. Each imports what it needs only when it runs."""

import gc
import io
import os
import signal
import sys

from mazebook.core.errors import InputError, MazebookError
from mazebook.core.process import collect_seldom


def main() -> None:
    # NumPy is used for small arrays, where its threads only cost time and memory to start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    collect_seldom()
    # A worker stands idle while the thread that feeds it waits for its turn, which is 5 ms by default.
    sys.setswitchinterval(0.0005)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        from mazebook.app.cli.app import app

        app(prog_name="mazebook")
    except KeyboardInterrupt:  # before Typer has taken over, which exits in the same way
        sys.exit(130)
    except MazebookError as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
    except MemoryError:
        print("out of memory; use smaller or fewer mazes, or --jobs 1", file=sys.stderr)
        sys.exit(1)
    finally:
        gc.freeze()  # spares the interpreter's last collections, a tenth of a second
