"""`namesakes batch`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from namesakes.cli.method_options import with_method_options
from namesakes.cli.results import ContactsOption
from namesakes.cli.terminal import emit, progress_bar, warn
from namesakes.clusters import Method


@with_method_options
def batch(
    names: Annotated[
        Path,
        typer.Argument(help='Names, one on each line, or a table with "name" and any "source".'),
    ],
    sources: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[SOURCE...]", help="The corpus for names that have no source."),
    ] = None,
    *,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for the results.")
    ],
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Local processes. [default: one for each core]")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
    ] = None,
    method: Method,
    contacts: ContactsOption = False,
) -> None:
    """Group the pages of many names, into one JSON file each. Run it again to resume."""
    import logging

    from namesakes.batch import REPORT_FILE, run_batch

    if scheduler:
        logging.disable(logging.ERROR)  # Dask logs tracebacks for what we report in one line
    with progress_bar():
        report = run_batch(
            names,
            *sources or (),
            output=output,
            method=method,
            contacts=contacts,
            workers=workers,
            scheduler=scheduler,
            warn=warn,
        )
    counts = Counter(outcome.status for outcome in report.outcomes)
    empty = sum(outcome.pages == 0 for outcome in report.outcomes)
    emit(
        f"{counts['done']:,} done, {counts['kept']:,} kept from before, {counts['failed']:,} failed"
        + (f"; {empty:,} with no pages" if empty else "")
        + f". See {typer.format_filename(output / REPORT_FILE)}\n",
        None,
    )
    if report.failed:
        raise typer.Exit(1)
