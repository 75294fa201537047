"""`namesakes search`, and the options of every command that downloads."""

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
)
from namesakes.cli.terminal import progress_bar, warn
from namesakes.errors import InputError
from namesakes.sources.download import Downloader
from namesakes.sources.search import DEFAULT_LIMIT, DEFAULT_PROVIDERS, PROVIDERS

SaveOption = Annotated[
    Path | None,
    typer.Option(metavar="FILE.warc.gz", help="Keep the pages, to repeat the run offline."),
]
AllowPrivateOption = Annotated[
    bool, typer.Option("--allow-private", help="Also download from private and local addresses.")
]
TimeoutOption = Annotated[
    float, typer.Option(metavar="SECONDS", help="The time allowed for downloading one page.")
]
_PROVIDER_HELP = (
    f"One of {', '.join(PROVIDERS)}; repeat it for several. "
    f"[default: {' and '.join(DEFAULT_PROVIDERS)}]"
)


def show_warning(message: str) -> None:
    warn(f"warning: {message}")


def check_apart(save: Path | None, output: Path | None) -> None:
    if save and output and save.resolve() == output.resolve():
        raise InputError("--save and -o name the same file")


@with_method_options
def search(
    name: NameArgument,
    *,
    case: CaseOption = None,
    provider: Annotated[list[str] | None, typer.Option(metavar="P", help=_PROVIDER_HELP)] = None,
    limit: Annotated[int, typer.Option(metavar="N", help="The most results.")] = DEFAULT_LIMIT,
    snippets_only: Annotated[
        bool, typer.Option("--snippets-only", help="Open no page: use titles and snippets alone.")
    ] = False,
    save: SaveOption = None,
    allow_private: AllowPrivateOption = False,
    timeout: TimeoutOption = Downloader.timeout,
    method: MethodChoice,
    format: FormatOption = None,
    output: OutputOption = None,
    contacts: ContactsOption = False,
    explain: ExplainOption = None,
) -> None:
    """Search the web for a name, and group the pages by person."""
    from namesakes import retrieval

    destination = Destination(format, output, explain)
    check_apart(save, output)
    grouping = Grouping(name, method, case)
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
