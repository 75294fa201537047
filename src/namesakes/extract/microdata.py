"""The people in a page's microdata, in the form of JSON-LD, so that one reader serves both."""

from collections.abc import Iterator
from typing import Any

import turbohtml

from namesakes.language.words import clean

_DEEPEST = 4
_LONGEST_VALUE = 300


def microdata_people(document: turbohtml.Document) -> list[Any]:
    if not document.select_one('[itemtype$="/Person"], [itemtype$="/Physician"]'):
        return []
    try:
        items = document.microdata()
    except RecursionError:  # its items refer to each other in a circle; the text still counts
        return []
    return [_as_json(person, 0) for item in items for person in _people(item, 0)]


def _people(item: turbohtml.MicrodataItem, depth: int) -> Iterator[turbohtml.MicrodataItem]:
    if (item.type or "").endswith(("/Person", "/Physician")):
        yield item
    elif depth < _DEEPEST:
        for values in item.properties.values():
            for value in values:
                yield from () if isinstance(value, str) else _people(value, depth + 1)


def _as_json(value: turbohtml.MicrodataItem | str, depth: int) -> Any:
    if isinstance(value, str):
        return clean(value)[:_LONGEST_VALUE]
    data: dict[str, Any] = {"@type": (value.type or "").rpartition("/")[2]}
    for name, values in value.properties.items() if depth < _DEEPEST else ():
        converted = [_as_json(one, depth + 1) for one in values]
        data[name] = converted[0] if len(converted) == 1 else converted
    return data
