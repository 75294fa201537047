"""Streams the articles of a MediaWiki dump."""

import bz2
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

_BIOGRAPHY = re.compile(r"\[\[Category:\s*(?:Living people|\d+s?(?: BC)? (?:births|deaths))")
_NOT_PROSE = re.compile(r"(?i)\s*:?(?:file|image|category):")


@dataclass(frozen=True)
class Article:
    title: str
    wikitext: str

    @property
    def is_biography(self) -> bool:
        return bool(_BIOGRAPHY.search(self.wikitext))

    def prose(self) -> str:
        """The text without markup, one paragraph to a line."""
        import mwparserfromhell
        from mwparserfromhell.nodes import Heading, Tag, Wikilink

        code = mwparserfromhell.parse(self.wikitext)
        code.nodes = [
            node
            for node in code.nodes
            if not isinstance(node, Heading)
            and not (isinstance(node, Tag) and str(node.tag) in ("ref", "table", "gallery"))
            and not (isinstance(node, Wikilink) and _NOT_PROSE.match(str(node.title)))
        ]
        return "\n".join(filter(None, map(str.strip, code.strip_code().split("\n"))))


def read_articles(path: Path) -> Iterator[Article]:
    with bz2.open(path) if path.suffix == ".bz2" else path.open("rb") as stream:
        for _, element in ElementTree.iterparse(stream):
            if element.tag.endswith("}page"):
                title = element.findtext("{*}title", "")
                yield Article(title, element.findtext("{*}revision/{*}text", ""))
                element.clear()
