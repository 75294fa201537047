"""What the pages say of one person, in their own words and without repeats."""

import re
from collections.abc import Collection, Iterator, Sequence

from namesakes.entries import Entry
from namesakes.findings import Passage
from namesakes.language.sentences import sentence_spans
from namesakes.language.vocabulary import STOCK_WORDS
from namesakes.language.words import telling_words, words
from namesakes.output.plain import printable
from namesakes.pages import BOILERPLATE
from namesakes.people import Person, Result
from namesakes.privacy.marks import quoted_span
from namesakes.statements import TextSpan
from namesakes.values.organisation import GENERIC_WORDS

_MOST_PAGES, _MOST_PASSAGES = 100, 300
_NEW_SHARE = 0.3
_MARKING_KEYS = ("occupation", "affiliation")
_MIXED_PAGE = 2
_PROSE = re.compile(r" (?:is|was|has|had|are|were|who|which|[a-z]{3,}ed) ")
_MARKUP = re.compile(r"</[A-Za-z]+>")
# A snippet may be Markdown that was cut short.
_LINK_MARKUP = re.compile(
    r"!\[[^\[\]]{0,300}\]\([^()]{0,999}\)|\[([^\[\]]{0,300})\]\([^()]{0,999}\)"
)


def passages_of(
    person: Person, entries: Sequence[int], result: Result, known: Collection[str]
) -> tuple[Passage, ...]:
    """The most telling first. `entries` has the person's surest first."""
    ignored = STOCK_WORDS | result.entries[0].name.words
    quotes: dict[str, dict[str, None]] = {}
    for source in (s for facts in person.profile.values() for f in facts for s in f.sources):
        quotes.setdefault(source.page, {})[source.quote] = None
    foreign = _marks_of(result.people).difference(
        known, _marks_of([person], 1, 1), _marks_of([person], 2, 20)
    )
    offered = []
    for rank, entry in enumerate(result.entries[n] for n in entries[:_MOST_PAGES]):
        facts = quotes.get(entry.page.id, {})
        said = [quoted_span(entry, span, result.redact.redacts) for span in _said(entry)]
        said = [
            _LINK_MARKUP.sub(r"\1", text) for text in (*said, *facts) if not _MARKUP.search(text)
        ]
        for place, text in enumerate(_without_strangers(said, foreign, known)):
            own = telling_words(text, ignored)
            worth = _worth(text, own, known) * (1.5 if text in facts else 1)
            offered.append((worth / (1 + place / 4) / (1 + rank / 6), entry, place, text, own))
    kept: list[tuple[set[str], Passage]] = []
    for worth, entry, place, text, own in sorted(offered, key=lambda offer: -offer[0]):
        if worth and len(kept) < _MOST_PASSAGES and not any(_repeats(own, w) for w, _ in kept):
            page = entry.page
            redact = result.redact.on(page)
            address = printable(redact(page.url or ("" if entry.listing else page.title)))
            kept.append((own, Passage(printable(page.id), address, printable(redact(text)), place)))
    return tuple(passage for _, passage in kept)


def _marks_of(people: Sequence[Person], pages: int = 2, facts: int = 2) -> set[str]:
    """The words of their first few trades and posts, if so many pages state them."""
    first = (f for p in people for key in _MARKING_KEYS for f in p.profile.get(key, ())[:facts])
    return telling_words(" ".join(f.value for f in first if len(f.sources) >= pages), GENERIC_WORDS)


def _without_strangers(said: Sequence[str], foreign: set[str], known: Collection[str]) -> list[str]:
    """Some pages tell of several bearers. Of those, only what says the known fact is safe."""
    texts = {text: set(words(text)) for text in said}
    mixed = sum(not own.isdisjoint(foreign) for own in texts.values()) >= _MIXED_PAGE
    return [
        text
        for text, own in texts.items()
        if not own.isdisjoint(known) or not (mixed or own & foreign)
    ]


def _worth(text: str, telling: set[str], known: Collection[str]) -> float:
    """A sentence is worth more than a heading, and most if it says what is known."""
    says_known = any(word in known for word in words(text))
    return min(len(telling), 8) * (1 if _PROSE.search(text) else 0.4) * (1.5 if says_known else 1)


def _repeats(one: set[str], other: set[str]) -> bool:
    """Whether either adds next to nothing to the other. A heading never bars a sentence."""
    shared = len(one & other)
    return shared > (1 - _NEW_SHARE) * len(one) or (shared == len(other) > 4)


def _said(entry: Entry) -> Iterator[TextSpan]:
    """The sentences about the person, outside menus. Of a list, only their own line."""
    if entry.listing:
        yield from [TextSpan(entry.field, entry.start, entry.end)] if entry.sentences else []
        return
    skipped = [b for b in entry.page.blocks if b.role in BOILERPLATE or b.tag == "title"]
    body = [
        span
        for span in entry.sentences
        if span.field == "text" and not any(b.start <= span.start < b.end for b in skipped)
    ]
    yield from body
    in_snippet = [span for span in entry.sentences if span.field == "snippet"]
    yield from in_snippet
    if not body and (title := [span for span in entry.sentences if span.field == "title"]):
        yield from title
        if not in_snippet:
            yield from (TextSpan("snippet", *s) for s in sentence_spans(entry.page.snippet))
