"""Builds that do not finish."""

import errno
import os
import shutil
import signal
import sys
import time
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from mazebook.core.errors import BuildError, InputError
from mazebook.output.folder import staging
from tests.output.projects import small_book, tree, visible

posix = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and limits")

OLD = {"same": b"0", "changed": b"1", "gone/stale": b"2", "manifest.json": b"3"}
NEW = {"same": b"0", "changed": b"4", "deep/added": b"5", "manifest.json": b"6"}


def put(folder, files):
    with staging(folder) as staged:
        for name, data in files.items():
            staged.write("any", [(name, data)])


def before_step(patch, number, action):
    """Runs `action` before the change to the disk that has this number."""
    steps = count()

    def wrapped(real):
        def step(*arguments, **options):
            if next(steps) == number:
                action()
            return real(*arguments, **options)

        return step

    for name in ("write_bytes", "write_text", "replace", "unlink", "mkdir"):
        patch.setattr(Path, name, wrapped(getattr(Path, name)))
    return steps


def at_every_step(tmp_path, action):
    """A folder that held OLD, for each step of a build of NEW at which `action` can strike."""
    for number in count():
        put(folder := tmp_path / str(number), OLD)
        error = None
        with pytest.MonkeyPatch.context() as patch:
            steps = before_step(patch, number, partial(action, folder))
            try:
                put(folder, NEW)
            except (BuildError, KeyboardInterrupt) as caught:
                error = caught
        if next(steps) <= number:
            assert number > 15
            return
        yield folder, error


@pytest.mark.parametrize("has_hard_links", [True, False])
def test_a_disk_that_fills_at_any_step_leaves_one_whole_build(tmp_path, monkeypatch, has_hard_links):
    def fill(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    if not has_hard_links:
        monkeypatch.setattr(os, "link", fill)
    for folder, error in at_every_step(tmp_path, fill):
        assert visible(folder) == (OLD if error else NEW)
        assert not error or "free some space" in str(error)
        assert tree(folder / ".mazebook").keys() <= {"ledger.json", "lock"}


def test_ctrl_c_at_any_step_is_obeyed_and_leaves_one_whole_build(tmp_path):
    for folder, error in at_every_step(tmp_path, lambda _: signal.raise_signal(signal.SIGINT)):
        assert isinstance(error, KeyboardInterrupt)
        assert visible(folder) in (OLD, NEW)
        assert tree(folder / ".mazebook").keys() <= {"ledger.json", "lock"}


def test_a_kill_at_any_step_leaves_whole_files_and_the_next_build_mends_the_set(tmp_path):
    """A copy of the folder at that moment is what a kill would leave."""
    outcomes = []
    for folder, _ in at_every_step(tmp_path, lambda folder: shutil.copytree(folder, f"{folder} killed")):
        killed = Path(f"{folder} killed")
        assert all(data in (OLD.get(name), NEW.get(name), None) for name, data in visible(killed).items())
        with pytest.raises(InputError), staging(killed):
            raise InputError("even a build that fails")
        outcomes.append(visible(killed))
        put(killed, NEW)
        assert tree(killed) == tree(folder)
    assert all(outcome in (OLD, NEW) for outcome in outcomes)
    assert (outcomes[0], outcomes[-1]) == (OLD, NEW)


@pytest.fixture
def good(project):
    """The last good output. The config has changed since."""
    project.build(small_book())
    project.write(project.config.name, small_book("Second"))
    return tree(project.output)


def test_a_fault_after_the_first_files_leaves_the_last_output(project, good):
    project.write("theme/book.html", "{{ 1 / 0 }}")
    project.write(project.config.name, small_book("Second", more="theme: theme"))
    status, errors = project.run("--only", "svg,html")
    assert (status, errors) == (
        2,
        f"{project.folder}/theme/book.html:1: division by zero; mend the template\n",
    )
    assert tree(project.output) == good


@posix
def test_a_write_that_the_system_cuts_short(project, good):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))"
    status, errors = project.run(
        "--only", "svg,html", before=f"import sys; sys.dont_write_bytecode = True; {limit}"
    )
    assert status == 1
    assert errors.startswith(f"cannot write to {project.output}: File too large")
    assert tree(project.output) == good


def test_a_read_only_folder(project, good, monkeypatch):
    """Injected, since permissions do not bind root."""

    def refuse(*_, **__):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))

    monkeypatch.setattr(os, "mkdir", refuse)
    with pytest.raises(BuildError, match="Permission denied; check its permissions"):
        project.build()
    assert tree(project.output) == good


def test_an_output_that_is_a_file(project):
    project.write(project.output, "mine")
    with pytest.raises(BuildError, match="choose another folder with -o"):
        project.build(small_book())
    assert project.output.read_text() == "mine"


SLOW = "pages: [{count: 300, size: 200x200, generator: aldous-broder}]"
ANNOUNCE_WORKERS = """
import multiprocessing, sys
from mazebook.core.workers import Workers
real = Workers.map
def announced(*arguments):
    results = real(*arguments)
    if children := multiprocessing.active_children():
        print(*(child.pid for child in children), file=sys.stderr, flush=True)
    return results
Workers.map = announced
"""


@posix
@pytest.mark.parametrize(
    ("target", "sent", "status", "message"),
    [
        ("group", "SIGINT", 130, ""),
        ("parent", "SIGTERM", 130, ""),
        ("parent", "SIGKILL", -9, ""),
        (
            "worker",
            "SIGKILL",
            1,
            "a worker process died, perhaps for lack of memory; try again with --jobs 1",
        ),
    ],
)
def test_a_signal_while_workers_carve(project, good, target, sent, status, message):
    project.write(project.config.name, SLOW)
    options = {"before": ANNOUNCE_WORKERS, "start_new_session": True}
    with project.start("--only", "svg", "--jobs", "2", **options) as process:
        try:
            worker = int(process.stderr.readline().split()[0])
            os.kill(
                {"group": -process.pid, "parent": process.pid, "worker": worker}[target], signal.Signals[sent]
            )
            # Standard error closes only when every worker has gone too.
            errors = process.communicate(timeout=120)[1]
        finally:
            process.kill()
    assert (process.returncode, errors.strip()) == (status, message)
    assert tree(project.output) == good


@posix
def test_a_build_killed_while_it_writes_holds_up_no_other(project, good):
    pause = "from mazebook.output import build; import time; build.svg_files = lambda *_: time.sleep(600)"
    with project.start("--only", "svg", before=pause) as process:
        while process.poll() is None and not (project.output / ".mazebook/new/mazes/002.json").exists():
            time.sleep(0.02)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    assert good.items() < tree(project.output).items()
    project.build(small_book())
    assert tree(project.output) == good
