"""What the pages say of one person, in their own words and without repeats."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import dropwhile

from namesakes.entries import Entry, Mention
from namesakes.findings import Passage
from namesakes.language.sentences import sentence_spans
from namesakes.language.stock_words import STOCK_WORDS
from namesakes.language.words import telling_words, words
from namesakes.lookup.reader import goes_on, is_unsplit_list, points_to_namesake, role_at
from namesakes.lookup.vocabulary import INSTITUTIONS
from namesakes.output.plain import printable
from namesakes.pages import BOILERPLATE
from namesakes.people import Person, Result

_MOST_PAGES, _MOST_MENTIONS, _MOST_PASSAGES = 100, 40, 300
_BEFORE, _AFTER = 200, 300
_FOLLOWING = 1200
_NEW_SHARE = 0.3
_MARKING_KEYS = ("occupation", "affiliation")
_MIXED_PAGE = 2
_PROSE = re.compile(r" (?:is|was|has|had|are|were|who|which|[a-z]{3,}ed) ")
_MARKUP = re.compile(r"</[A-Za-z]+>")
_OMISSION = re.compile(r"\.\.\.|…")


def passages_of(
    person: Person, entries: Sequence[int], result: Result, known: Collection[str], marks: set[str]
) -> tuple[Passage, ...]:
    """The most telling first. `entries` has the person's surest first; `marks` is everyone's."""
    ignored = STOCK_WORDS | result.entries[0].name.words
    quotes: dict[str, dict[str, None]] = {}
    for source in (s for facts in person.profile.values() for f in facts for s in f.sources):
        quotes.setdefault(source.page, {})[source.quote] = None
    foreign = marks.difference(known, marks_of([person], 1, 1), marks_of([person], 2, 20))
    offered = []
    for rank, entry in enumerate(result.entries[n] for n in entries[:_MOST_PAGES]):
        if is_unsplit_list(entry, result):
            continue
        facts = quotes.get(entry.page.id, {})
        said = [*(text for text in _said(entry) if _may_be_shown(text, entry, result)), *facts]
        for place, text in enumerate(_without_strangers(said, foreign, known)):
            own = telling_words(text, ignored)
            worth = _worth(text, own, known) * (1.5 if text in facts else 1)
            offered.append((worth / (1 + place / 4) / (1 + rank / 6), entry, place, text, own))
    kept: list[tuple[set[str], Passage]] = []
    for worth, entry, place, text, own in sorted(offered, key=lambda offer: -offer[0]):
        if worth and len(kept) < _MOST_PASSAGES and not any(_repeats(own, w) for w, _ in kept):
            page = entry.page
            address = printable(result.redact(page.url or ("" if entry.listing else page.title)))
            kept.append(
                (own, Passage(printable(page.id), address, printable(result.redact(text)), place))
            )
    return tuple(passage for _, passage in kept)


def marks_of(people: Sequence[Person], pages: int = 2, facts: int = 2) -> set[str]:
    """The words of their first few trades and posts, if so many pages state them."""
    first = (f for p in people for key in _MARKING_KEYS for f in p.profile.get(key, ())[:facts])
    return telling_words(" ".join(f.value for f in first if len(f.sources) >= pages), INSTITUTIONS)


def _without_strangers(said: Sequence[str], foreign: set[str], known: Collection[str]) -> list[str]:
    """Some pages tell of several bearers. Of those, only what says the known fact is safe."""
    texts = {text: set(words(text)) for text in said}
    mixed = sum(not own.isdisjoint(foreign) for own in texts.values()) >= _MIXED_PAGE
    return [
        text
        for text, own in texts.items()
        if not own.isdisjoint(known) or not (mixed or own & foreign)
    ]


def _may_be_shown(text: str, entry: Entry, result: Result) -> bool:
    if _MARKUP.search(text):
        return False
    # A cut may have taken away the "his wife" by which a name is known to be private.
    return not text.startswith("…") or bool(result.redact.terms([text], [entry.page]))


def _worth(text: str, telling: set[str], known: Collection[str]) -> float:
    """A sentence is worth more than a heading, and most if it says what is known."""
    says_known = any(word in known for word in words(text))
    return min(len(telling), 8) * (1 if _PROSE.search(text) else 0.4) * (1.5 if says_known else 1)


def _repeats(one: set[str], other: set[str]) -> bool:
    """Whether either adds next to nothing to the other. A heading never bars a sentence."""
    shared = len(one & other)
    return shared > (1 - _NEW_SHARE) * len(one) or (shared == len(other) > 4)


def _said(entry: Entry) -> Iterator[str]:
    """The sentences that name the person or go on about them. Of a list, only their own line."""
    page = entry.page
    if entry.listing:
        if 0 < entry.end - entry.start < len(page.text):
            yield _whole_words(page.text, entry.start, entry.end)
        return
    body = page.blocks[0].end if page.blocks and page.blocks[0].tag == "title" else 0
    in_text = [
        mention
        for mention in entry.mentions
        if mention.field == "text"
        and mention.start >= body
        and role_at(entry, mention.start) not in BOILERPLATE
        and not points_to_namesake(entry, mention.start)
    ]
    yield from _sentences(page.text, in_text[:_MOST_MENTIONS])
    in_snippet = [mention for mention in entry.mentions if mention.field == "snippet"]
    # An engine joins unrelated pieces with dots. A line break keeps them apart at the same offsets.
    pieces = _OMISSION.sub(lambda dots: "\n" * len(dots[0]), page.snippet)
    yield from _sentences(pieces, in_snippet)
    if not in_text and any(mention.field == "title" for mention in entry.mentions):
        yield page.title[:_AFTER]
        if not in_snippet:
            yield from (pieces[start:end] for start, end in sentence_spans(pieces[:_FOLLOWING]))


def _sentences(text: str, mentions: Sequence[Mention]) -> Iterator[str]:
    done = 0
    for mention in mentions:
        if mention.start < done:
            continue
        low, named = max(done, mention.start - _BEFORE), mention.end
        for start, end in sentence_spans(text[low : mention.end + _FOLLOWING]):
            start, end = low + start, low + end
            if end <= mention.start:
                continue
            is_sentence = text[end - 1] in '.!?"”)]'
            if start >= mention.end and not (is_sentence and goes_on(text, named, start)):
                break
            named = max(start, mention.end)
            limit = named + _AFTER
            yield _whole_words(text, start, min(end, limit))
            done = min(end, limit)


def _whole_words(text: str, start: int, end: int) -> str:
    pieces = text[start:end].split()
    if start and not text[start - 1].isspace() and pieces[1:]:
        pieces = ["…", *dropwhile(_has_digit, pieces[1:])]
    if text[end : end + 1].strip() and pieces[1:]:
        pieces = [*reversed(list(dropwhile(_has_digit, pieces[-2::-1]))), "…"]
    return " ".join(pieces)


def _has_digit(piece: str) -> bool:
    """Half a phone number would no longer be known for one, and so would not be hidden."""
    return any(map(str.isdigit, piece))
