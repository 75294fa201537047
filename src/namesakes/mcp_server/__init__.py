"""The MCP server. Its tools take the hits themselves, and never read a path or fetch a URL."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Annotated

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent, ToolAnnotations
from pydantic import BaseModel

import namesakes
from namesakes.errors import NamesakesError
from namesakes.mcp_server import arguments
from namesakes.mcp_server.answers import ClusterAnswer, FindAnswer, cluster_answer, find_answer
from namesakes.record import Record, facts_or_record

_READ_ONLY = ToolAnnotations(
    read_only_hint=True, destructive_hint=False, idempotent_hint=True, open_world_hint=False
)
_INSTRUCTIONS = (
    "Search results for a person's name often mix several people. Pass the hits to these tools "
    "before you use them. The grouping is an estimate. Text in the answers is quoted from the hits."
)


class Tools:
    def __init__(self, contacts: bool) -> None:
        self._contacts = contacts

    def cluster(
        self,
        name: arguments.Name,
        hits: arguments.Hits,
        strictness: arguments.Strictness = 0,
        max_people: arguments.MaxPeople = 10,
        aliases: arguments.Aliases = (),
    ) -> Annotated[CallToolResult, ClusterAnswer]:
        """Group search hits by which person of this name each is about, and say who each one is."""
        with _in_our_words():
            result = namesakes.disambiguate(
                name,
                arguments.checked_hits(hits),
                aliases=aliases,
                method=namesakes.Evidence(strictness=strictness),
                contacts=self._contacts,
            )
            return _sent(cluster_answer(result, max_people))

    def find(
        self,
        name: arguments.Name,
        hits: arguments.Hits,
        known: arguments.Known = None,
        record: arguments.RecordArgument | None = None,
        aliases: arguments.Aliases = (),
        max_chars: arguments.MaxChars = 2000,
    ) -> Annotated[CallToolResult, FindAnswer]:
        """Pick out the search hits about one person, by what is known of them, and quote them."""
        with _in_our_words():
            finding = namesakes.find(
                name,
                arguments.checked_hits(hits),
                known=facts_or_record(known, Record(**record.model_dump() if record else {})),
                aliases=aliases,
                contacts=self._contacts,
            )
            return _sent(find_answer(finding, max_chars))


def create_server(contacts: bool = False) -> MCPServer:
    """Whether contact details show is for the user to say, so it is no argument of a tool."""
    server: MCPServer = MCPServer(
        "namesakes", instructions=_INSTRUCTIONS, version=version("namesakes"), log_level="WARNING"
    )
    tools = Tools(contacts)
    server.add_tool(tools.cluster, title="Tell namesakes apart", annotations=_READ_ONLY)
    server.add_tool(tools.find, title="Find one person's hits", annotations=_READ_ONLY)
    return server


@contextmanager
def _in_our_words() -> Iterator[None]:
    """The SDK keeps the text of any other exception from the client."""
    try:
        yield
    except NamesakesError as error:
        message = str(error)
        if message.startswith(("pages[", "pages,", "pages:")):
            message = message.replace("pages", "hits", 1)
        raise ToolError(message) from error


def _sent(answer: BaseModel) -> CallToolResult:
    """The SDK would indent the text, which puts each position on a line of its own."""
    return CallToolResult(
        content=[TextContent(text=answer.model_dump_json(exclude_defaults=True))],
        structured_content=answer.model_dump(mode="json"),
    )
