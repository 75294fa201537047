"""Streams the articles of a MediaWiki dump. Only one revision is in memory at a time."""

import bz2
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
_CUT_OFF = "the dump is cut off; download it again"
_NOT_A_DUMP = "not a MediaWiki dump; expected pages-articles.xml or .xml.bz2"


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
            yield from _articles(bz2.open(file) if compressed else file, path)
    except EOFError as error:
        raise SourceError(f"{path}: {_CUT_OFF}") from error
    except ElementTree.ParseError as error:
        cause = _CUT_OFF if error.code in _ENDED_EARLY else f"the dump is damaged ({error})"
        raise SourceError(f"{path}: {cause}") from error
    except OSError as error:
        cause = error.strerror or f"the dump is damaged ({error})"
        raise SourceError(f"{path}: {cause}") from error


def _articles(stream: IO[bytes], path: Path) -> Iterator[Article]:
    events = ElementTree.iterparse(stream, ("start", "end"))
    try:
        _, root = next(events)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise SourceError(f"{path}: {_NOT_A_DUMP}") from error
    if _local_name(root) != "mediawiki":
        raise SourceError(f"{path}: {_NOT_A_DUMP}")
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
