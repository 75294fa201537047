"""`namesakes cluster`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from namesakes.cli.grouping import CaseOption, Grouping
from namesakes.cli.method_options import MethodChoice, with_method_options
from namesakes.cli.results import (
    ContactsOption,
    Destination,
    ExplainOption,
    FormatOption,
    NameArgument,
    OutputOption,
    SourcesArgument,
    check_not_source,
)
from namesakes.cli.search import (
    AllowPrivateOption,
    SaveOption,
    TimeoutOption,
    check_apart,
    show_warning,
)
from namesakes.cli.terminal import check_writable, progress_bar
from namesakes.errors import InputError
from namesakes.pages import Capture, Page
from namesakes.sources.download import Downloader


@with_method_options
def cluster(
    name: NameArgument,
    sources: SourcesArgument,
    *,
    case: CaseOption = None,
    download: Annotated[
        bool, typer.Option("--download", help="Fetch the pages that have a URL but no text.")
    ] = False,
    save: SaveOption = None,
    allow_private: AllowPrivateOption = False,
    timeout: TimeoutOption = Downloader.timeout,
    method: MethodChoice,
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
    from namesakes.methods.markov.export import check_graph_file, write_graph
    from namesakes.pipeline import captures_in

    destination = Destination(format, output, explain)
    grouping = Grouping(name, method, case)
    check_apart(save, output)
    check_not_source(output, sources)
    if graph:
        check_graph_file(graph, grouping.method)
        check_writable(graph)
    if save and not download:
        raise InputError("--save keeps what is downloaded, so it needs --download")
    pages: Sequence[Page | Capture]
    with progress_bar():
        if download:
            from namesakes import retrieval

            downloader = Downloader(allow_private=allow_private, timeout=timeout)
            pages = retrieval.download(
                *sources, name=name, save=save, downloader=downloader, warn=show_warning
            )
        else:
            pages = captures_in(*sources, name=name)
        result = grouping.run(pages, contacts)
    destination.write(result)
    if graph:
        write_graph(result, grouping.method, graph)
