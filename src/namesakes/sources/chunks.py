"""The chunks that a text splitter made of one address become one capture again."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from namesakes.language.urls import canonical
from namesakes.pages import Capture

Other = TypeVar("Other")


def chunks_joined(captures: Iterable[Capture | Other]) -> list[Capture | Other]:
    """Each whole takes the place of its first chunk. All else passes through."""
    documents: dict[object, list[Capture]] = {}
    places: list[list[Capture] | Capture | Other] = []
    for capture in captures:
        if not isinstance(capture, Capture) or capture.chunk is None:
            places.append(capture)
            continue
        chunks = documents.setdefault(canonical(capture.url), [])
        if not chunks:
            places.append(chunks)
        chunks.append(capture)
    return [_whole(place) if isinstance(place, list) else place for place in places]


def _whole(chunks: list[Capture]) -> Capture:
    """A retriever gives them by score, which must not change the page."""
    chunks = sorted(chunks, key=lambda c: (c.chunk, c.body or "", c.snippet, c.title, c.id, c.url))
    texts = dict.fromkeys(chunk.body for chunk in chunks if isinstance(chunk.body, str))
    return replace(
        chunks[0],
        title=next(filter(None, (chunk.title for chunk in chunks)), ""),
        snippet=" … ".join(dict.fromkeys(chunk.snippet for chunk in chunks if chunk.snippet)),
        date=max(chunk.date for chunk in chunks),
        body="\n\n".join(texts),
        chunk=None,
        given=tuple(given for chunk in chunks for given in chunk.given),
    )
