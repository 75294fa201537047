"""`namesakes batch`."""

import sys
from collections import Counter
from pathlib import Path

import click

from namesakes.cli.method_options import with_method_options
from namesakes.cli.pools import pool_options, quiet_dask
from namesakes.cli.results import PATH, contacts_option, encoding_option
from namesakes.cli.terminal import emit, progress_bar, warn
from namesakes.clusters import Method


@click.command()
@click.argument(
    "names", type=PATH, help='Names, one on each line, or a table with "name" and any "source".'
)
@click.argument(
    "sources",
    type=PATH,
    nargs=-1,
    metavar="[SOURCE...]",
    help="The corpus for names that have no source.",
)
@click.option(
    "--output", "-o", type=PATH, required=True, metavar="DIR", help="The folder for the results."
)
@encoding_option
@pool_options
@contacts_option
@with_method_options
def batch(
    names: Path,
    sources: tuple[Path, ...],
    output: Path,
    encoding: str | None,
    workers: int | None,
    scheduler: str | None,
    contacts: bool,
    method: Method,
) -> None:
    """Group the pages of many names, into one JSON file each. Run it again to resume."""
    from namesakes.batch import REPORT_FILE, run_batch

    quiet_dask(scheduler)
    with progress_bar():
        report = run_batch(
            names,
            *sources,
            output=output,
            encoding=encoding,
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
        + f". See {click.format_filename(output / REPORT_FILE)}\n",
        None,
    )
    if report.failed:
        sys.exit(1)
