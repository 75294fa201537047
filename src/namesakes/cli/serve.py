"""`namesakes serve`."""

import click

from namesakes.cli.downloads import allow_private_option
from namesakes.cli.results import contacts_option
from namesakes.sources.download import Downloader


@click.command()
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="Any but a loopback address needs a token.",
)
@click.option("--port", default=8000, show_default=True, metavar="N", help="0 takes any free port.")
@click.option(
    "--token",
    envvar="NAMESAKES_TOKEN",
    show_envvar=True,
    metavar="SECRET",
    help="Ask every request for this. Prefer the variable: others can see options.",
)
@click.option(
    "--allow-host",
    multiple=True,
    metavar="NAME",
    help="Also answer under this host name. Needs a token.",
)
@allow_private_option
@contacts_option
def serve(
    host: str,
    port: int,
    token: str | None,
    allow_host: tuple[str, ...],
    allow_private: bool,
    contacts: bool,
) -> None:
    """Start the review app and its HTTP API."""
    from namesakes.web.access import access_for
    from namesakes.web.server import serve_until_stopped
    from namesakes.web.workspace import Workspace

    access = access_for(host, token, allow_host)
    workspace = Workspace(contacts=contacts, downloader=Downloader(allow_private=allow_private))
    serve_until_stopped(host, port, access, workspace, announce=click.echo)
