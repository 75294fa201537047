"""Wikitext to prose, keeping the places of its links.

This reads mwparserfromhell's tokens, because building its tree takes nine tenths of a parse.
"""

import html
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple

# XML cannot hold these codes, so they are free to mark anchors while the text is tidied.
_OPEN, _CLOSE = "\x02", "\x03"
_MARK = re.compile(f"[{_OPEN}{_CLOSE}]")

_OPENERS = frozenset(
    """TemplateOpen ArgumentOpen WikilinkOpen ExternalLinkOpen HTMLEntityStart HeadingStart
    CommentStart TagOpenOpen""".split()
)
_CLOSERS = frozenset(
    """TemplateClose ArgumentClose WikilinkClose ExternalLinkClose HTMLEntityEnd HeadingEnd
    CommentEnd TagCloseSelfclose TagCloseClose""".split()
)
_DIVIDERS = frozenset(
    "WikilinkSeparator ExternalLinkSeparator TagAttrStart TagCloseOpen TagOpenClose".split()
)
_ENTITY_SIGNS = {"HTMLEntityNumeric": "#", "HTMLEntityHex": "x"}
_HIDDEN_TAGS = frozenset(
    """ref references table gallery imagemap timeline math chem score graph mapframe
    syntaxhighlight source templatestyles includeonly""".split()
)
# Files, categories, and links to other languages, whose codes are written in lower case.
_HIDDEN_LINK = re.compile(r"\s*(?:(?i:file|image|category)\s*|simple|[a-z]{2,3}(?:-[a-z]+)*):")
_APPENDIX = re.compile(
    r"(?im)^==\s*(?:See also|References|Notes|Footnotes|Further reading|External links)\s*==\s*$"
)
# Of three marks before an "s", the last is an apostrophe.
_STYLE = re.compile(r"''(?='s\b)|''+|__[A-Z]+__")
# A table that is never closed, or is opened by a template, reaches us as text.
_TABLE_ROW = ("|", "!", "{|")
# What is left of "(pronounced {{IPA|...}})" and the like, once templates are gone.
_EMPTIED = re.compile(r"\([ ,;]*\)|(?<=\()[ ,;]+")


class LinkedText(NamedTuple):
    text: str
    anchors: list[tuple[int, int]]
    """The start and end of each link's text."""


def linked_text(wikitext: str) -> LinkedText:
    """Paragraphs and list items, one to a line.

    Templates, tables, footnotes, captions, headings and the appendices are left out.
    """
    from mwparserfromhell.parser import CTokenizer  # type: ignore[attr-defined]
    from mwparserfromhell.parser.tokenizer import Tokenizer

    body = _MARK.sub("", _APPENDIX.split(wikitext, maxsplit=1)[0])
    # As in MediaWiki, an unclosed italic must not swallow what follows, so styles are skipped.
    tokens = (CTokenizer or Tokenizer)().tokenize(body, 0, True)
    marked = _EMPTIED.sub("", _STYLE.sub("", _parts(iter(tokens))[0]))
    lines = (" ".join(line.split()) for line in marked.split("\n"))
    pieces = _MARK.split("\n".join(x for x in lines if x and not x.startswith(_TABLE_ROW)))
    ends = list(accumulate(map(len, pieces)))
    return LinkedText("".join(pieces), list(zip(ends[::2], ends[1::2], strict=False)))


def _parts(tokens: Iterator[Any]) -> list[str]:
    """The visible text up to the end of the current construct, split at its dividers."""
    parts: list[list[str]] = [[]]
    for token in tokens:
        kind = type(token).__name__
        if kind == "Text":
            parts[-1].append(token["text"])
        elif kind in _OPENERS:
            parts[-1].append(_shown(kind, _parts(tokens)))
        elif kind in _CLOSERS:
            break
        elif kind in _DIVIDERS:
            parts.append([])
        elif kind in _ENTITY_SIGNS:
            parts[-1].append(_ENTITY_SIGNS[kind])
    return ["".join(part) for part in parts]


def _shown(kind: str, parts: list[str]) -> str:
    if kind == "WikilinkOpen":
        label = " ".join(_MARK.sub("", parts[-1]).split()).removeprefix(":")
        return "" if _HIDDEN_LINK.match(parts[0]) or not label else f"{_OPEN}{label}{_CLOSE}"
    if kind == "ExternalLinkOpen":
        return "".join(parts[1:])
    if kind == "HTMLEntityStart":
        return html.unescape(f"&{parts[0]};")
    if kind == "TagOpenOpen":
        return _tag_text(parts)
    if kind == "TemplateOpen" and parts[0] in ("'", "'s"):
        return parts[0].replace("'", "’")
    return ""


def _tag_text(parts: list[str]) -> str:
    """`parts` is the name and the attributes, then the contents and name again if it has an end."""
    name = parts[0].strip().lower()
    if name == "br":
        return " "
    closed = len(parts) > 2 and parts[-1].strip().lower() == name
    return parts[-2] if closed and name not in _HIDDEN_TAGS else ""
