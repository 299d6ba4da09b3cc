"""A job is a build, a check or one pupil's reprint. It has a fresh process, so it can always be cancelled."""

import multiprocessing
import signal
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from threading import Thread
from typing import Any

from mazebook.core.errors import BuildError, MazebookError
from mazebook.core.workers import Pipe, Workers, exit_with_parent

State = dict[str, Any]


class Job:
    def __init__(
        self, config: Path, output: Path, checks: bool, jobs: int, revision: str, pupil: str = ""
    ) -> None:
        if not output.resolve().is_relative_to(config.parent.resolve()):
            raise BuildError(f"{output} leads out of the project's folder; remove the link")
        self.state: State = {
            "checks": checks,
            "pupil": pupil,
            "reprints": [],
            "revision": revision,
            "status": "running",
            "progress": ("Starting", 0, 0),
            "findings": [],
        }
        """The state is replaced and never changed, so that any thread may read it."""
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe(duplex=False)
        self._process = context.Process(target=_work, args=(theirs, config, output, checks, jobs, pupil))
        self._is_cancelled = False
        with theirs:
            self._process.start()
        self._listener = Thread(target=self._listen, args=(ours,), daemon=True)
        self._listener.start()

    @property
    def is_running(self) -> bool:
        return bool(self.state["status"] == "running")

    def cancel(self) -> None:
        """End the job. The last output stays, as it does after Ctrl-C."""
        self._is_cancelled = True
        if self.is_running:
            self._process.terminate()
        self._listener.join()

    def _listen(self, pipe: Pipe) -> None:
        with pipe, suppress(EOFError, OSError):
            while self.is_running:
                self.state = self.state | pipe.recv()
        self._process.join()
        if self.is_running:
            died = _failure("the build stopped, perhaps for lack of memory; make the book smaller")
            self.state = self.state | ({"status": "cancelled"} if self._is_cancelled else died)


def _failure(message: str) -> State:
    return {"status": "failed", "findings": [{"severity": "error", "path": [], "message": message}]}


def _warned(warnings: Iterable[str]) -> list[State]:
    return [{"severity": "warning", "path": [], "message": each} for each in warnings]


def _work(pipe: Pipe, config: Path, output: Path, checks: bool, jobs: int, pupil: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the studio cancels it
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    Thread(target=exit_with_parent, daemon=True).start()
    with suppress(KeyboardInterrupt, BrokenPipeError):
        from mazebook.app.studio.remarks import problems_of, remarks
        from mazebook.app.watch import own_fault

        try:
            with Workers(jobs) as workers:
                outcome = _built(config, output, checks, pupil, workers, pipe.send)
        except MazebookError as error:
            outcome = {"status": "failed", "findings": remarks(problems_of(error), "error", config, None)}
        except Exception:
            outcome = _failure(str(own_fault()))
        pipe.send(outcome)


def _built(
    config: Path, output: Path, checks: bool, pupil: str, workers: Workers, tell: Callable[[State], None]
) -> State:
    from mazebook.app.studio.remarks import place_of
    from mazebook.config.load import load_config
    from mazebook.output.build import build

    def progress(stage: str, done: int, total: int) -> None:
        tell({"progress": (stage, done, total)})

    loaded = load_config(config)
    if pupil:
        from mazebook.output.reprint import reprint

        done = reprint(loaded, output, pupil, workers, progress)
        return {
            "status": "done",
            "findings": _warned(done.warnings),
            "reprints": [each.name for each in done.files],
        }
    built = build(loaded, output, loaded.settings.outputs_to_check if checks else None, workers, progress)
    findings = _warned(built.warnings)
    if checks:
        from mazebook.output.proof.run import proof

        found = proof(built.book, output, workers, progress, built.warnings).findings
        findings = [asdict(each) | {"path": place_of(each, loaded.document.data)} for each in found]
    for each in findings:
        each["printed"] = each["message"]
    return {"status": "done", "findings": findings, "changes": built.changes}
