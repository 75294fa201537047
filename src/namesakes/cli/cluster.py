"""`namesakes cluster`."""

from pathlib import Path
from typing import Annotated

import typer

from namesakes import retrieval
from namesakes.cli.method_options import with_method_options
from namesakes.cli.results import (
    ContactsOption,
    Destination,
    ExplainOption,
    FormatOption,
    NameArgument,
    OutputOption,
)
from namesakes.cli.search import (
    AllowPrivateOption,
    SaveOption,
    TimeoutOption,
    check_apart,
    show_warning,
)
from namesakes.cli.terminal import check_writable, progress_bar
from namesakes.clusters import Method
from namesakes.errors import InputError
from namesakes.extract.names import parse_name
from namesakes.methods.markov.export import check_graph_file, write_graph
from namesakes.pipeline import disambiguate, read
from namesakes.sources.download import Downloader


@with_method_options
def cluster(
    name: NameArgument,
    sources: Annotated[
        list[Path],
        typer.Argument(
            metavar="SOURCE...", help="Folders, page files, WARCs or tables of results."
        ),
    ],
    *,
    download: Annotated[
        bool, typer.Option("--download", help="Fetch the pages that have a URL but no text.")
    ] = False,
    save: SaveOption = None,
    allow_private: AllowPrivateOption = False,
    timeout: TimeoutOption = Downloader.timeout,
    method: Method,
    format: FormatOption = None,
    output: OutputOption = None,
    contacts: ContactsOption = False,
    explain: ExplainOption = None,
    graph: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="markov: write the graph, as .graphml or .abc."),
    ] = None,
) -> None:
    """Group pages by the person they are about."""
    destination = Destination(format, output, explain)
    parse_name(name)  # refuse a blank name before reading anything
    check_apart(save, output)
    if (
        output
        and output.exists()
        and any(output.resolve().is_relative_to(s.resolve()) for s in sources)
    ):
        raise InputError(f"cannot write {output}: it is a source, or lies in one")
    if graph:
        check_graph_file(graph, method)
        check_writable(graph)
    if save and not download:
        raise InputError("--save keeps what is downloaded, so it needs --download")
    with progress_bar():
        if download:
            downloader = Downloader(allow_private=allow_private, timeout=timeout)
            pages = retrieval.download(
                *sources, name=name, save=save, downloader=downloader, warn=show_warning
            )
        else:
            pages = read(*sources, name=name)
        result = disambiguate(name, pages, method=method, contacts=contacts)
    destination.write(result)
    if graph:
        write_graph(result, method, graph)
