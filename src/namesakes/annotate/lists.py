"""Splits a page that lists several bearers of the name, so that it cannot bridge them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from urllib.parse import unquote_plus

from namesakes.annotate.bearer import Bearer, full_mentions
from namesakes.annotate.rules.life import birth_after
from namesakes.entries import Entry, Listing, Mention
from namesakes.language.words import telling_words, words
from namesakes.limits import MAX_LIST_ITEMS
from namesakes.statements import Field

_MOST_COMPARED = 100
_LONGEST_ITEM = 400
_BESIDE = 50
_SHORT_LINE = 25
_LINES_ADDED = 3

_INTRODUCES_PEOPLE = re.compile(
    r"(?:may|can|could) refer to|is the name of(?::| (?:several|the following|\w+ people))"
    r"|(?<!other )(?:people|profiles|professionals) (?:named|with (?:the|this) name)"
    r"|disambiguation page"
    r"|\(disambiguation\) ?(?:$|[-–|])|found \d+ (?:people|records)",
    re.IGNORECASE,
)
# People finders and contact brokers count their hits: "6 profiles", "23 records for Ann Lee".
_COUNTS_PEOPLE = re.compile(
    r"(?<![\d.,])(?!1\b|\d{4}\b)[\d,]{1,7}\+? (?:public |[\"“][^\"“”]{3,60}[\"”] )?"
    r"(?:profiles|people found|matches\)|"
    r"(?:records|results|matches|people)(?: found| for| named|\.))",
    re.IGNORECASE,
)
_CLOSES_LIST = re.compile(r"\n(?:This (?:\w+ ){0,2}(?:page|article) lists|Retrieved from)")
_OPENS_ITEM = re.compile(r"(?:^|[.:;·|•…)\n] ?)$")
_APPOSITION = re.compile(
    r"\.?(?:, (?![a-z])| [-–·|] | \(|\. Age)|\. (?!(?:He|She|His|Her|The|It|I) )(?=[A-Z])"
)
_RESULTS_TITLE = re.compile(
    r"search results?|results for|(?:name|people|- ) ?search(?:$| ?[-–|:])|search:"
    r"|books by|compare \w* ?prices?|: books$",
    re.IGNORECASE,
)
_BYLINE = re.compile(r"(?i)(?:by|authors?|editors?)\b")
_RESULTS_URL = re.compile(r"[/.]search[/.?]|[?&]keywords?=")


def list_items(whole: Entry, bearer: Bearer) -> list[Entry]:
    """One entry for each item, or none if the page is not a list."""
    page = whole.page
    listing: Listing | None = None
    body = max((b.end for b in page.blocks[:2] if b.tag in ("title", "description")), default=0)
    fields: dict[Field, int] = {"text": body, "snippet": 0}
    for field, start in fields.items():
        text: str = getattr(page, field)
        mentions = [
            m for m in full_mentions(whole.mentions) if m.field == field and m.start >= start
        ]
        # Only beside the name: "Mercury may refer to" on a biography's page says nothing.
        beside = (_INTRODUCES_PEOPLE.search(text, *_line(text, m)) for m in mentions[:5])
        introduction = next(filter(None, beside), None)
        start = introduction.end() if introduction else start
        mentions = [mention for mention in mentions if mention.start >= start]
        # An encyclopedia closes its list with a note, and names the page again in its footer.
        if introduction and mentions[1:] and (note := _CLOSES_LIST.search(text, mentions[1].end)):
            mentions = [mention for mention in mentions if mention.start < note.start()]
        if field == "snippet" and len(page.text) > _LONGEST_ITEM and not listing:
            break  # the text has shown that it is no list
        if introduction or _lists_people(whole, mentions):
            listing = "people"
        elif field == "text" and _lists_results(whole, bearer, mentions):
            listing = "results"
        if listing and len(items := _items(whole, listing, start, mentions)) > 1:
            return items
    # A list that cannot be split must still not bridge anyone.
    return [replace(whole, listing="results")] if listing == "people" else []


def _items(whole: Entry, listing: Listing, start: int, mentions: Sequence[Mention]) -> list[Entry]:
    """One past the limit are kept, so that a later stage can tell that there were more."""
    items: dict[str, Entry] = {}
    for mention in mentions[:1]:
        for begin, end, own in _spans(getattr(whole.page, mention.field), start, mentions):
            item = replace(
                whole, mentions=own, start=begin, end=end, field=mention.field, listing=listing
            )
            if len(items) <= MAX_LIST_ITEMS and _says_something(item):
                items.setdefault(item.text, item)
    return list(items.values())


def _lists_people(whole: Entry, mentions: Sequence[Mention]) -> bool:
    page = whole.page
    if _INTRODUCES_PEOPLE.search(f"{page.title}\n{page.snippet}"):
        return True
    if not mentions:
        return False
    text = getattr(page, mentions[0].field)
    rows = [
        m
        for m in mentions[:_MOST_COMPARED]
        if _opens_item(text, m) and _APPOSITION.match(text, m.end)
    ]
    titled = any(m.field == "title" for m in whole.mentions)
    if rows[1:] and titled and _COUNTS_PEOPLE.search(f"{page.title}\n{page.snippet}"):
        return True
    # A snippet that starts afresh with the name three times, each with a description.
    return mentions[0].field == "snippet" and len(rows) > 2 and "..." not in text[: rows[2].start]


def _opens_item(text: str, mention: Mention) -> bool:
    return (
        bool(_OPENS_ITEM.search(text, max(0, mention.start - 2), mention.start))
        or not mention.start
    )


def _lists_results(whole: Entry, bearer: Bearer, mentions: Sequence[Mention]) -> bool:
    page = whole.page
    in_title = any(m.field == "title" for m in whole.mentions)
    in_url = whole.name.surname[-1] in words(unquote_plus(page.url))
    searched = _RESULTS_TITLE.search(page.title) or _RESULTS_URL.search(page.url)
    if searched and (in_title or in_url) and not bearer.before:
        return True
    if len({m.middle[0][0] for m in mentions if m.middle}) > 2 and not bearer.middle:
        return True
    if in_title:
        return False
    births = [
        birth_after(page.text[m.end : m.end + _LONGEST_ITEM]) for m in mentions[:_MOST_COMPARED]
    ]
    years = Counter(birth.year for birth in births if birth)
    return len(years) > 2 and 3 * max(years.values()) < 2 * years.total()


def _spans(
    text: str, floor: int, mentions: Sequence[Mention]
) -> Iterator[tuple[int, int, tuple[Mention, ...]]]:
    """Each mention's line. "by NAME" takes the line above too, and a bare name the lines below."""
    position, inline = 0, _inline_items(text, mentions)
    while position < len(mentions):
        first = mentions[position]
        earliest = max(floor, first.start - _LONGEST_ITEM // 2)
        start = max(earliest, text.rfind("\n", earliest, first.start) + 1)
        start = first.start if first in inline else start
        end = _line_end(text, first.end, first.end + _LONGEST_ITEM)
        own = [first]
        position += 1
        while position < len(mentions) and mentions[position].start < end:
            if mentions[position] in inline:
                end = start + len(text[start : mentions[position].start].rstrip(" ·|•;"))
                break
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
                short = end - start - len(first.written) < _SHORT_LINE
                if short and end < longer < next_start and not _CLOSES_LIST.match(text, end):
                    end = longer
        yield start, end, tuple(own)
        floor = end


def _inline_items(text: str, mentions: Sequence[Mention]) -> set[Mention]:
    """The mentions that each start an item, where a line holds several: "Ann Lee, vet · Ann…"."""
    found: set[Mention] = set()
    starting = [
        m
        for m in mentions
        if _APPOSITION.match(text, m.end) and (m.field == "snippet" or _opens_item(text, m))
    ]
    for one, other in pairwise(starting):
        if other.start - one.end < _LONGEST_ITEM and "\n" not in text[one.end : other.start]:
            found |= {one, other}
    return found


def _line(text: str, mention: Mention) -> tuple[int, int]:
    earliest = max(0, mention.start - _BESIDE)
    start = max(earliest, text.rfind("\n", earliest, mention.start))
    return start, _line_end(text, mention.end, mention.end + _BESIDE)


def _line_end(text: str, start: int, limit: int) -> int:
    end = text.find("\n", start, limit)
    return end if end >= 0 else min(limit, len(text))


def _says_something(item: Entry) -> bool:
    """A heading that only repeats the name, or introduces the list, is no item."""
    introduces = any(
        p.search(item.text) for p in (_INTRODUCES_PEOPLE, _RESULTS_TITLE, _COUNTS_PEOPLE)
    )
    return bool(telling_words(item.text, item.name.words)) and not introduces
