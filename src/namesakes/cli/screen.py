"""`namesakes screen`."""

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
    "records",
    type=PATH,
    help='A table with "name", and any of id, source, alias, born, occupation, affiliation, '
    "location, nationality and school.",
)
@click.argument(
    "sources",
    type=PATH,
    nargs=-1,
    metavar="[SOURCE...]",
    help="The corpus for records that have no source.",
)
@click.option(
    "--output", "-o", type=PATH, required=True, metavar="FILE", help="A .csv, .xlsx or .jsonl."
)
@encoding_option
@pool_options
@contacts_option
@with_method_options
def screen(
    records: Path,
    sources: tuple[Path, ...],
    output: Path,
    encoding: str | None,
    workers: int | None,
    scheduler: str | None,
    contacts: bool,
    method: Method,
) -> None:
    """Find each record's person, into one sheet of verdicts. Run it again to resume."""
    from namesakes.batch import run_screening

    quiet_dask(scheduler)
    with progress_bar():
        report = run_screening(
            records,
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
    kept = sum(outcome.kept for outcome in report.outcomes)
    emit(
        f"{counts['matched']:,} matched, {counts['ambiguous']:,} ambiguous, "
        f"{counts['not_found']:,} not found, {counts['failed']:,} failed"
        + (f"; {kept:,} kept from before" if kept else "")
        + f". See {click.format_filename(output)}\n",
        None,
    )
    if report.failed:
        sys.exit(1)
