"""The parts of an entry's text that count as evidence, from nearest the name to furthest."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace

from namesakes.entries import Entry, Mention
from namesakes.language.stems import english_length, tokens
from namesakes.language.words import UNSPACED
from namesakes.pages import Block

_BESIDE, _CLOSE, _NEAR = 36, 100, 400
_MOST_INTRODUCTIONS = 8
_CLAUSE_END = re.compile(r"[\n;|!?。；！？]|(?<=\w{3})\. ")
_APPOSITION = (",", " ,", " (", "（", " - ", " – ")
SNIPPET = 320
"""The most characters of English that a search engine gives. More is a passage."""
_MOST_MENTIONS = 30
_MOST_CONTENT = 10_000
_URL_PLUMBING = re.compile(r"^\w+://(www\.|[a-z]{1,2}\.)?|\.[a-z]+(?=[/?#]|$)")


@dataclass(frozen=True)
class TextLayers:
    """Reaches are in characters after a mention, and two thirds as many before it."""

    name_words: frozenset[str]
    """Those of the name, in each form that it has here."""
    unspaced_names: tuple[str, ...]
    """The forms that must be taken out before the text is cut into words."""
    listing: str
    """Title, snippet and URL."""
    beside: str
    """The few words of the clause that lead up to the name, and an apposition after it."""
    close: str
    near: str
    content: str


def layers_of(entry: Entry) -> TextLayers:
    written = sorted({m.written for m in entry.mentions if m.field != "url"}, reverse=True)
    unspaced = tuple(filter(UNSPACED.search, written))
    spaced = " ".join(one for one in written if one not in unspaced)
    own = entry.name.words.union(tokens(spaced, entry.page.language))
    if entry.listing:  # the rest of its page is about other people
        item = entry.text[:_MOST_CONTENT] or entry.page.snippet
        return TextLayers(own, unspaced, item, _beside(entry), item, item, item)
    entry = _without_boilerplate(entry)
    page = entry.page
    density = english_length(1, page.language)
    # A line or two count the same whether they were given as the snippet or as the text.
    snippet = page.snippet or (page.text if len(page.text) * density <= SNIPPET else "")
    # So does a passage.
    passage = len(page.snippet) * density > SNIPPET
    in_text = [m for m in entry.mentions if m.field == "text" or (passage and m.field == "snippet")]
    named_title = page.title if any(m.field == "title" for m in entry.mentions) else ""

    def around(mentions: Sequence[Mention], reach: int) -> str:
        reach = round(reach / density)
        windows = entry.windows(mentions[:_MOST_MENTIONS], reach * 2 // 3, reach)
        whole = "" if passage and mentions else page.snippet
        return "\n".join([named_title, whole, *map(entry.text_of, windows)])

    near = around(in_text, _NEAR)
    blocks = (page.text[b.start : b.end] for b in page.blocks if b.role == "content")
    content = "\n".join([page.title, page.snippet, *blocks])
    if len(content) > _MOST_CONTENT or not page.blocks:
        content = f"{content[:_MOST_CONTENT]}\n{near}"
    return TextLayers(
        name_words=own,
        unspaced_names=unspaced,
        listing=f"{page.title}\n{'' if passage else snippet}\n{_URL_PLUMBING.sub('', page.url)}",
        beside=_beside(entry),
        close=around([m for m in in_text if not m.weak] or in_text, _CLOSE),
        near=near,
        content=content,
    )


def _beside(entry: Entry) -> str:
    reach = round(_BESIDE / english_length(1, entry.page.language))
    found = []
    for mention in [m for m in entry.mentions if m.field != "url"][:_MOST_INTRODUCTIONS]:
        text = getattr(entry.page, mention.field)
        for _, start, end in entry.windows([mention], reach, reach):
            found.append(_CLAUSE_END.split(text[start : mention.start])[-1])
            if text.startswith(_APPOSITION, mention.end):
                found.append(_CLAUSE_END.split(text[mention.end : end])[0])
    return "\n".join(found)


def _without_boilerplate(entry: Entry) -> Entry:
    """Blanks menus and advertisements, unless the name stands in them. Offsets stay valid."""
    page = entry.page
    starts = [m.start for m in entry.mentions if m.field == "text"]

    def shown(block: Block) -> str:
        named = bisect_left(starts, block.start) < bisect_left(starts, block.end)
        hidden = block.role in ("navigation", "advert", "reference") and not named
        return " " * (block.end - block.start) if hidden else page.text[block.start : block.end]

    if all(block.role in ("content", "link") for block in page.blocks):
        return entry
    return replace(entry, page=replace(page, text="\n".join(map(shown, page.blocks))))
