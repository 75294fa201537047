"""Splits a page that lists several bearers of the name, so that it cannot bridge them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from urllib.parse import unquote_plus

from namesakes.entries import Entry, Identity, Listing, Mention
from namesakes.extract.identity import identity_of, mention_identity, telling
from namesakes.language.words import telling_words, words

MOST_ITEMS = 100
_LONGEST_ITEM = 400
_BESIDE = 50
_SHORT_LINE = 25
_LINES_ADDED = 3

_INTRODUCES_PEOPLE = re.compile(
    r"(?:may|can|could) refer to|is the name of (?:several|the following|\w+ people)"
    r"|(?<!other )(?:people|profiles|professionals) (?:named|with (?:the|this) name)"
    r"|disambiguation page"
    r"|\(disambiguation\) ?(?:$|[-–|])|found \d+ (?:people|records)",
    re.IGNORECASE,
)
_RESULTS_TITLE = re.compile(
    r"search results?|results for|(?:name|people|- ) ?search(?:$| ?[-–|:])|search:"
    r"|books by|compare \w* ?prices?|: books$",
    re.IGNORECASE,
)
_BYLINE = re.compile(r"(?i)(?:by|authors?|editors?)\b")
_RESULTS_URL = re.compile(r"[/.]search[/.?]|[?&]keywords?=")


def list_items(whole: Entry) -> list[Entry]:
    """One entry for each item, or none if the page is not a list."""
    page = whole.page
    start = max((b.end for b in page.blocks[:2] if b.tag in ("title", "description")), default=0)
    mentions = [m for m in telling(whole.mentions) if m.field == "text" and m.start >= start]
    # Only beside the name: "Mercury may refer to" on a biography's page says nothing.
    beside = (_INTRODUCES_PEOPLE.search(page.text, *_line(page.text, m)) for m in mentions[:5])
    introduction = next(filter(None, beside), None)
    of_people = introduction or _INTRODUCES_PEOPLE.search(f"{page.title}\n{page.snippet}")
    if not (of_people or _lists_results(whole, mentions)):
        return []
    start = introduction.end() if introduction else start
    listing: Listing = "people" if of_people else "results"
    items: dict[str, Entry] = {}
    for begin, end, own in _spans(page.text, start, [m for m in mentions if m.start >= start]):
        item = replace(whole, mentions=own, start=begin, end=end, listing=listing)
        if _says_something(item) and len(items) < MOST_ITEMS:
            items.setdefault(item.text, replace(item, identity=identity_of(page, own)))
    if len(items) > 1:
        return list(items.values())
    # A list that cannot be split, such as its snippet, must still not bridge anyone.
    return [replace(whole, listing="results", identity=Identity())] if of_people else []


def _lists_results(whole: Entry, mentions: Sequence[Mention]) -> bool:
    page = whole.page
    in_title = any(m.field == "title" for m in whole.mentions)
    in_url = whole.name.surname[-1] in words(unquote_plus(page.url))
    searched = _RESULTS_TITLE.search(page.title) or _RESULTS_URL.search(page.url)
    if searched and (in_title or in_url) and not whole.identity.before:
        return True
    if len({m.middle[0][0] for m in mentions if m.middle}) > 2 and not whole.identity.middle:
        return True
    if in_title or whole.identity.born:
        return False
    return len({mention_identity(page, m).born for m in mentions[:MOST_ITEMS]} - {None}) > 2


def _spans(
    text: str, floor: int, mentions: Sequence[Mention]
) -> Iterator[tuple[int, int, tuple[Mention, ...]]]:
    """Each mention's line. "by NAME" takes the line above too, and a bare name the lines below."""
    position = 0
    while position < len(mentions):
        first = mentions[position]
        earliest = max(floor, first.start - _LONGEST_ITEM // 2)
        start = max(earliest, text.rfind("\n", earliest, first.start) + 1)
        end = _line_end(text, first.end, first.end + _LONGEST_ITEM)
        own = [first]
        position += 1
        while position < len(mentions) and mentions[position].start < end:
            own.append(mentions[position])
            end = max(end, mentions[position].end)
            position += 1
        next_start = mentions[position].start if position < len(mentions) else len(text) + 1
        if _BYLINE.match(text[start : first.start]) and start > earliest:
            for _ in range(_LINES_ADDED):
                if first.start - start < _SHORT_LINE + 5 and start > earliest:
                    start = max(earliest, text.rfind("\n", earliest, start - 1) + 1)
        else:
            for _ in range(_LINES_ADDED):
                longer = _line_end(text, end + 1, first.end + _LONGEST_ITEM)
                if end - start - len(first.written) < _SHORT_LINE and end < longer < next_start:
                    end = longer
        yield start, end, tuple(own)
        floor = end


def _line(text: str, mention: Mention) -> tuple[int, int]:
    earliest = max(0, mention.start - _BESIDE)
    start = max(earliest, text.rfind("\n", earliest, mention.start))
    return start, _line_end(text, mention.end, mention.end + _BESIDE)


def _line_end(text: str, start: int, limit: int) -> int:
    end = text.find("\n", start, limit)
    return end if end >= 0 else min(limit, len(text))


def _says_something(item: Entry) -> bool:
    """A heading that only repeats the name, or introduces the list, is no item."""
    introduces = _INTRODUCES_PEOPLE.search(item.text) or _RESULTS_TITLE.search(item.text)
    return bool(telling_words(item.text, item.name.words)) and not introduces
