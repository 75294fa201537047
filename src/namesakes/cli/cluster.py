"""`namesakes cluster`."""

from pathlib import Path
from typing import Annotated

import typer

from namesakes.cli.method_options import with_method_options
from namesakes.cli.results import (
    Destination,
    ExplainOption,
    FormatOption,
    NameArgument,
    OutputOption,
)
from namesakes.cli.terminal import progress_bar
from namesakes.clusters import Method
from namesakes.extract.names import parse_name
from namesakes.pipeline import disambiguate, read


@with_method_options
def cluster(
    name: NameArgument,
    sources: Annotated[
        list[Path],
        typer.Argument(metavar="SOURCE...", help="Folders, page files or tables of results."),
    ],
    *,
    method: Method,
    format: FormatOption = None,
    output: OutputOption = None,
    explain: ExplainOption = None,
) -> None:
    """Group pages by the person they are about."""
    destination = Destination(format, output, explain)
    parse_name(name)  # refuse a blank name before reading anything
    with progress_bar():
        result = disambiguate(name, read(*sources, name=name), method=method)
    destination.write(result)
