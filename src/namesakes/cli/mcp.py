"""`namesakes mcp`."""

from importlib.util import find_spec

import click

from namesakes.cli.results import contacts_option
from namesakes.errors import InputError


@click.command()
@contacts_option
def mcp(contacts: bool) -> None:
    """Serve the tools cluster and find to an agent, over stdio."""
    if not (find_spec("mcp") and find_spec("mcp_types")):
        raise InputError("this needs version 2 of the MCP SDK: pip install 'namesakes[mcp]'")
    from namesakes.mcp_server import create_server

    create_server(contacts).run("stdio")
