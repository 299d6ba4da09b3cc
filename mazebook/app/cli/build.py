"""`mazebook build` writes a book, and `mazebook check` also proves it."""

import gc
import json
import time
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mazebook.core.errors import InputError, blaming

if TYPE_CHECKING:
    from mazebook.config.load import LoadedConfig
    from mazebook.core.workers import Workers
    from mazebook.output.build import Built

ConfigFile = Annotated[Path, typer.Argument(metavar="CONFIG", help="The YAML file.")]
OutputFolder = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="DIR", help="Default: output/ and the config's name.")
]
Seed = Annotated[str | None, typer.Option(help="Instead of the config's seed: a new set of mazes.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=64, help="Processes to use. Default: one a core.")]
Quiet = Annotated[bool, typer.Option("--quiet", "-q", help="No progress and no summary.")]
AllowOutside = Annotated[
    bool, typer.Option("--allow-outside", help="Let the config read files outside its own folder.")
]


def build(
    config: ConfigFile,
    output: OutputFolder = None,
    only: Annotated[
        str | None, typer.Option(help="Some of svg,png,html,pdf,site,pages,listing, instead of the config's.")
    ] = None,
    pupil: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Only this pupil's sheets, as a PDF beside the class's."),
    ] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    quiet: Quiet = False,
    allow_outside: AllowOutside = False,
) -> None:
    """Make the mazes and write the book."""
    began = time.monotonic()
    with started_workers(jobs, for_pdf=only is None or "pdf" in only.lower()) as workers:
        from mazebook.app.cli.console import warn
        from mazebook.config.book_readers import output_name
        from mazebook.config.load import load_config

        with blaming("--only"):
            wanted = None if only is None else [output_name(name) for name in only.split(",")]
            if pupil is not None and set(wanted or ()) - {"pdf"}:
                raise InputError("--pupil writes only PDFs; leave one of the two out")
        loaded = load_config(config, seed, allow_outside)
        if pupil is not None:
            _reprint(loaded, output, pupil, workers, quiet)
            return
        built = run_build(loaded, output, wanted, workers, quiet)
    warn(built.warnings)
    if not quiet:
        print(summary(built, time.monotonic() - began))


def _reprint(
    config: "LoadedConfig", output: Path | None, pupil: str, workers: "Workers", quiet: bool
) -> None:
    from mazebook.app.cli.console import progress_bar, warn
    from mazebook.output.reprint import reprint

    with progress_bar(quiet) as progress:
        done = reprint(config, output or Path("output", config.name), pupil, workers, progress)
    warn(done.warnings)
    if not quiet:
        print(f"Wrote {counted(done.sheet_count, 'sheet')} for {done.name}:", *done.files, sep="\n  ")


@contextmanager
def started_workers(jobs: int | None, for_pdf: bool) -> Iterator["Workers"]:
    """Start the workers. The first does its imports while this process does its own, which take as long."""
    from mazebook.core.workers import Workers, core_count

    with Workers(jobs or core_count()) as workers:
        if for_pdf:
            workers.start_early(1, _prepare_worker)
        yield workers


def _prepare_worker() -> None:
    import mazebook.book.making  # noqa: F401
    from mazebook.output.pdf.weasy import warm_up

    warm_up()


def run_build(
    config: "LoadedConfig", output: Path | None, only: Collection[str] | None, workers: "Workers", quiet: bool
) -> "Built":
    from mazebook.app.cli.console import progress_bar
    from mazebook.output.build import build

    gc.freeze()  # the collector need not walk all that was imported
    with progress_bar(quiet) as progress:
        return build(config, output or Path("output", config.name), only, workers, progress)


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def summary(built: "Built", seconds: float) -> str:
    book = built.book
    rosters = dict.fromkeys(
        entry.roster for entry in book.settings.entries if entry.roster and not entry.page
    )
    lines = [f"Read {counted(len(each.class_list.pupils), 'pupil')} from {each.file}." for each in rosters]
    if built.changes:
        lines.append(built.changes)
    lines.append(
        f"Built {counted(len(book.sheets), 'maze')} on {counted(len(book.pages), 'page')} in {seconds:.1f} s:"
    )
    shown = [name for name in built.files if "/" not in name or name == "site/index.html"]
    folders = dict.fromkeys(name.partition("/")[0] for name in built.files if "/" in name)
    shown += [name for name in folders if name != "site"]
    return "\n".join([*lines, *(f"  {built.folder / name}" for name in shown)])


if TYPE_CHECKING:
    from mazebook.output.build import Built
    from mazebook.output.proof.run import Proof

MOST_SHOWN = 10
"""No more findings of one rule are listed, since a fault in a template comes back on every page."""


def check(
    config: ConfigFile,
    output: OutputFolder = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
    seed: Seed = None,
    jobs: Jobs = None,
    quiet: Quiet = False,
    allow_outside: AllowOutside = False,
) -> None:
    """Build the book, then proof its PDFs. Every maze is solved from its page."""
    with started_workers(jobs, for_pdf=True) as workers:
        from mazebook.app.cli.console import progress_bar
        from mazebook.config.load import load_config
        from mazebook.output.proof.run import proof

        loaded = load_config(config, seed, allow_outside)
        built = run_build(loaded, output, loaded.settings.outputs_to_check, workers, quiet)
        with progress_bar(quiet) as progress:
            result = proof(built.book, built.folder, workers, progress, built.warnings)
    if as_json:
        print(json.dumps({"ok": result.ok, "findings": [asdict(each) for each in result.findings]}, indent=1))
    else:
        for line in [*_listed(result), *([] if quiet else [built.changes, _verdict(result, built)])]:
            if line:
                print(line)
    if not result.ok:
        raise typer.Exit(1)


def _listed(result: "Proof") -> Iterator[str]:
    seen = Counter[tuple[str, str]]()
    for finding in result.findings:
        seen[finding.severity, finding.rule] += 1
        if seen[finding.severity, finding.rule] <= MOST_SHOWN or finding.rule == "build":
            yield str(finding)
    for (severity, rule), count in seen.items():
        if count > MOST_SHOWN and rule != "build":
            yield f"{severity}: {rule}: {count - MOST_SHOWN:,} more; --json lists them all"


def _verdict(result: "Proof", built: "Built") -> str:
    book, errors = built.book, sum(finding.severity == "error" for finding in result.findings)
    return (
        f"{'Passed' if result.ok else 'Failed'}: {counted(errors, 'error')} and "
        f"{counted(len(result.findings) - errors, 'warning')} in {', '.join(result.files)} "
        f"({counted(len(book.sheets), 'maze')} on {counted(len(book.pages), 'page')}, "
        f"for {book.settings.product}), in {built.folder}."
    )
