"""Results that are no flat row: documents with metadata, and hits with a list of passages."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

METADATA = ("metadata", "meta")
PASSAGES = ("highlights", "extrasnippets")
# How LlamaIndex and LangChain wrap a document when they write it as JSON.
_ENVELOPES = ("node", "kwargs")
_IDS = ("id", "rank", "position")
_PLACES = ("page", "pagenumber", "chunk", "chunkindex", "startindex", "startcharidx")


class Adapted(dict[Any, Any]):
    """A row that was made from the caller's object, and leads back to it."""

    def __init__(self, original: Any, cells: Mapping[Any, Any]) -> None:
        super().__init__(cells)
        self.original = original_of(original)


def original_of(row: Any) -> Any:
    return row.original if isinstance(row, Adapted) else row


@lru_cache(maxsize=1024)
def plain_name(column: str) -> str:
    return "".join(filter(str.isalnum, column.lower()))


def opened(row: Mapping[Any, Any]) -> Mapping[Any, Any]:
    inner = (row.get(key) for key in _ENVELOPES)
    return next((one for one in inner if isinstance(one, Mapping) and "metadata" in one), row)


def metadata_of(row: Mapping[Any, Any]) -> dict[str, Any]:
    """Its single values, without an id: that is the id of something else, such as a tweet."""
    found = (row.get(key) for key in METADATA)
    metadata = next((one for one in found if isinstance(one, Mapping)), {})
    cells = {plain_name(str(key)): value for key, value in metadata.items()}
    if str(cells.get("source")).startswith(("http://", "https://")):
        cells["link"] = cells.get("link") or cells["source"]
    return {
        name: value
        for name, value in cells.items()
        if not isinstance(value, Mapping | list | tuple | set) and not name.endswith(_IDS)
    }


def passages_of(row: Mapping[Any, Any]) -> list[str]:
    listed = (value for key, value in row.items() if plain_name(str(key)) in PASSAGES)
    lists = ([value] if isinstance(value, str) else value for value in listed)
    passages = (one for some in lists if isinstance(some, Iterable) for one in some)
    return [passage.strip() for passage in passages if isinstance(passage, str)]


def place_in_document(row: Mapping[Any, Any]) -> tuple[int, ...]:
    """Puts the chunks of one document in reading order, so far as they say."""
    cells = {plain_name(str(key)): value for key, value in row.items()} | metadata_of(row)
    return tuple(value if type(value := cells.get(name)) is int else 0 for name in _PLACES)
