import shlex
import signal
import sys
from typing import NamedTuple

import pytest

from mazebook.app.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def mazebook(tmp_path, monkeypatch, capsys):
    """Runs the program in this process, in an empty folder: a command line, then further arguments."""
    monkeypatch.chdir(tmp_path)

    def run(line, *arguments):
        monkeypatch.setattr(sys, "argv", ["mazebook", *shlex.split(line), *arguments])
        with pytest.raises(SystemExit) as caught:
            main()
        return Ran(caught.value.code, *capsys.readouterr())

    handlers = {each: signal.getsignal(each) for each in (signal.SIGINT, signal.SIGTERM)}
    yield run
    for each, handler in handlers.items():
        signal.signal(each, handler)
