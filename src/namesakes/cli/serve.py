"""`namesakes serve`."""

from typing import Annotated

import typer

from namesakes.cli.results import ContactsOption
from namesakes.cli.search import AllowPrivateOption
from namesakes.sources.download import Downloader


def serve(
    *,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any but a loopback address needs a token.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", help="0 takes any free port.")] = 8000,
    token: Annotated[
        str | None,
        typer.Option(
            envvar="NAMESAKES_TOKEN",
            metavar="SECRET",
            help="Ask every request for this. Prefer the variable: others can see options.",
        ),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Also answer under this host name. Needs a token."),
    ] = None,
    allow_private: AllowPrivateOption = False,
    contacts: ContactsOption = False,
) -> None:
    """Start the review app and its HTTP API."""
    from namesakes.web.access import access_for
    from namesakes.web.server import serve_until_stopped
    from namesakes.web.workspace import Workspace

    access = access_for(host, token, allow_host or ())
    workspace = Workspace(contacts=contacts, downloader=Downloader(allow_private=allow_private))
    serve_until_stopped(host, port, access, workspace, announce=typer.echo)
