"""`namesakes search`."""

from pathlib import Path

import click

from namesakes.cli.downloads import check_apart, download_options
from namesakes.cli.grouping import Grouping, case_option
from namesakes.cli.method_options import MethodChoice, with_method_options
from namesakes.cli.results import Destination, explain_option, name_argument, result_options
from namesakes.cli.terminal import progress_bar, show_warning
from namesakes.sources.download import Downloader
from namesakes.sources.search import DEFAULT_LIMIT, DEFAULT_PROVIDERS, PROVIDERS

_PROVIDER_HELP = (
    f"One of {', '.join(PROVIDERS)}; repeat it for several. "
    f"[default: {' and '.join(DEFAULT_PROVIDERS)}]"
)


@click.command()
@name_argument
@case_option
@click.option("--provider", multiple=True, metavar="P", help=_PROVIDER_HELP)
@click.option(
    "--limit", default=DEFAULT_LIMIT, show_default=True, metavar="N", help="The most results."
)
@click.option("--snippets-only", is_flag=True, help="Open no page: use titles and snippets alone.")
@download_options
@result_options
@explain_option
@with_method_options
def search(
    name: str,
    aliases: tuple[str, ...],
    case: str | None,
    provider: tuple[str, ...],
    limit: int,
    snippets_only: bool,
    save: Path | None,
    allow_private: bool,
    timeout: float,
    format: str | None,
    output: Path | None,
    contacts: bool,
    explain: tuple[str, str] | None,
    method: MethodChoice,
) -> None:
    """Search the web for a name, and group the pages by person."""
    from namesakes import retrieval

    destination = Destination(format, output, explain)
    check_apart(save, output)
    grouping = Grouping(name, method, case, aliases)
    with progress_bar():
        pages = retrieval.search(
            name,
            providers=",".join(provider or DEFAULT_PROVIDERS),
            limit=limit,
            snippets_only=snippets_only,
            save=save,
            downloader=Downloader(allow_private=allow_private, timeout=timeout),
            warn=show_warning,
        )
        result = grouping.run(pages, contacts)
    destination.write(result)
