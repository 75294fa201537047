"""`namesakes cluster`."""

from collections.abc import Sequence
from pathlib import Path

import click

from namesakes.cli.downloads import check_apart, download_options
from namesakes.cli.grouping import Grouping, case_option
from namesakes.cli.method_options import MethodChoice, with_method_options
from namesakes.cli.results import (
    PATH,
    Destination,
    check_not_source,
    encoding_option,
    explain_option,
    name_argument,
    result_options,
    sources_argument,
)
from namesakes.cli.terminal import check_writable, progress_bar, show_warning
from namesakes.errors import InputError
from namesakes.pages import Capture, Page
from namesakes.sources.download import Downloader


@click.command()
@name_argument
@sources_argument
@encoding_option
@case_option
@click.option("--download", is_flag=True, help="Fetch the pages that have a URL but no text.")
@download_options
@result_options
@explain_option
@click.option(
    "--graph", type=PATH, metavar="FILE", help="markov: write the graph, as .graphml or .abc."
)
@with_method_options
def cluster(
    name: str,
    aliases: tuple[str, ...],
    sources: tuple[Path, ...],
    encoding: str | None,
    case: str | None,
    download: bool,
    save: Path | None,
    allow_private: bool,
    timeout: float,
    format: str | None,
    output: Path | None,
    contacts: bool,
    explain: tuple[str, str] | None,
    graph: Path | None,
    method: MethodChoice,
) -> None:
    """Group pages by the person they are about."""
    from namesakes.pipeline import captures_in

    destination = Destination(format, output, explain)
    grouping = Grouping(name, method, case, aliases)
    check_apart(save, output)
    check_not_source(output, sources)
    if graph:
        from namesakes.methods.markov import export

        export.check_graph_file(graph, grouping.method)
        check_writable(graph)
    if save and not download:
        raise InputError("--save keeps what is downloaded, so it needs --download")
    pages: Sequence[Page | Capture]
    with progress_bar():
        if download:
            from namesakes import retrieval

            downloader = Downloader(allow_private=allow_private, timeout=timeout)
            pages = retrieval.download(
                *sources,
                name=name,
                encoding=encoding,
                save=save,
                downloader=downloader,
                warn=show_warning,
            )
        else:
            pages = captures_in(*sources, name=name, encoding=encoding)
        result = grouping.run(pages, contacts)
    destination.write(result)
    if graph:
        export.write_graph(result, grouping.method, graph)
