"""Streams the articles of a MediaWiki dump. Only one revision is in memory at a time."""

import bz2
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.parsers.expat import errors

from namesakes.errors import SourceError
from namesakes.sources.wikitext import LinkedText, linked_text

_BIOGRAPHY = re.compile(
    r"\[\[\s*[Cc]ategory\s*:\s*(?:Living[ _]people|Year[ _]of[ _](?:birth|death)[ _]"
    r"|\d+(?:s|\w\w-century)?(?:[ _]BC)?[ _](?:births|deaths))"
)
_ENDED_EARLY = {
    errors.codes[message]
    for message in (
        errors.XML_ERROR_NO_ELEMENTS,
        errors.XML_ERROR_UNCLOSED_TOKEN,
        errors.XML_ERROR_PARTIAL_CHAR,
    )
}
_BZIP2_END = f"{0x177245385090:048b}"
_TAIL_BYTES = 4096
_CUT_OFF = "the dump is cut off; download it again"
_NOT_A_DUMP = "not a MediaWiki dump; expected pages-articles.xml or .xml.bz2"

_Events = Iterator[tuple[str, ElementTree.Element]]


@dataclass(frozen=True)
class Article:
    title: str
    wikitext: str

    @property
    def is_biography(self) -> bool:
        """Whether it is in one of the English Wikipedia's categories of births and deaths."""
        return bool(_BIOGRAPHY.search(self.wikitext))

    def prose(self) -> str:
        """The text without markup, one paragraph to a line."""
        return self.linked_prose().text

    def linked_prose(self) -> LinkedText:
        """The prose, and where its links to other articles stand."""
        return linked_text(self.wikitext)


def read_articles(path: Path) -> Iterator[Article]:
    """The last revision of each page in the main namespace, without redirects."""
    try:
        with path.open("rb") as file:
            compressed = file.peek(3).startswith(b"BZh")
            whole = _ends_properly(file, compressed) if file.seekable() else True
            with bz2.open(file) if compressed else file as stream:
                root, events = _open_xml(stream, path)
                if not whole:
                    raise EOFError
                yield from _articles(root, events)
    except EOFError as error:
        raise SourceError(f"{path}: {_CUT_OFF}") from error
    except ElementTree.ParseError as error:
        cause = _CUT_OFF if error.code in _ENDED_EARLY else f"the dump is damaged ({error})"
        raise SourceError(f"{path}: {cause}") from error
    except OSError as error:
        cause = error.strerror or f"the dump is damaged ({error})"
        raise SourceError(f"{path}: {cause}") from error


def _ends_properly(file: IO[bytes], compressed: bool) -> bool:
    """A look at the last bytes saves reading for hours up to the cut."""
    file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
    tail = file.read()
    file.seek(0)
    if compressed:  # its end mark may start at any bit
        return _BZIP2_END in f"{int.from_bytes(b'!' + tail):b}"
    return b"</mediawiki" in tail.replace(b"\0", b"")


def _open_xml(stream: IO[bytes], path: Path) -> tuple[ElementTree.Element, _Events]:
    events = ElementTree.iterparse(stream, ("start", "end"))
    try:
        _, root = next(events)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise SourceError(f"{path}: {_NOT_A_DUMP}") from error
    if _local_name(root) != "mediawiki":
        raise SourceError(f"{path}: {_NOT_A_DUMP}")
    return root, events


def _articles(root: ElementTree.Element, events: _Events) -> Iterator[Article]:
    wikitext = ""
    for event, element in events:
        if event == "start":
            continue
        if _local_name(element) == "revision":
            wikitext = element.findtext("{*}text", "")
            element.clear()
        elif element in root:
            if wikitext and _is_article(element):
                # No real title holds a percent escape, but converted dumps have them.
                yield Article(unquote(element.findtext("{*}title", "")), wikitext)
            wikitext = ""
            root.remove(element)


def _local_name(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _is_article(page: ElementTree.Element) -> bool:
    return page.findtext("{*}ns", "0") == "0" and page.find("{*}redirect") is None
