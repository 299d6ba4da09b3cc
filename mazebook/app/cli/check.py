"""mazebook check."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from mazebook.app.cli.build import (
    AllowOutside,
    ConfigFile,
    Jobs,
    OutputFolder,
    Quiet,
    Seed,
    counted,
    run_build,
    started_workers,
)

if TYPE_CHECKING:
    from mazebook.output.build import Built
    from mazebook.output.proof.run import Proof

MOST_SHOWN = 10
"""Of one rule. A fault in a template comes back on every page."""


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
