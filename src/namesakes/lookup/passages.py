"""What the pages say of one person, in their own words and without repeats."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from namesakes.entries import Entry, Mention
from namesakes.findings import Passage
from namesakes.language.sentences import sentence_spans
from namesakes.language.stock_words import STOCK_WORDS
from namesakes.language.words import telling_words
from namesakes.output.plain import printable

_MOST_PASSAGES = 200
_MOST_MENTIONS = 30
_LONGEST = 500
_FEWEST_WORDS = 2
_NEW_SHARE = 0.3
_GOES_ON = re.compile(r"(?:(?:In|From|Since|After) [\w ]{1,20}, )?(?:[Ss]?[Hh]e|[Hh]is|[Hh]er)\b")


def passages_of(entries: Sequence[Entry], redact: Callable[[str], str]) -> tuple[Passage, ...]:
    """Each page's first passage, in the order of the entries, then each one's second, and so on."""
    ignored = STOCK_WORDS | entries[0].name.words
    rounds = zip_longest(*(_said(entry) for entry in entries))
    kept: list[tuple[set[str], Passage]] = []
    for entry, text in (pair for row in rounds for pair in zip(entries, row, strict=True)):
        own = telling_words(text or "", ignored)
        if len(own) < _FEWEST_WORDS or any(len(own - w) < _NEW_SHARE * len(own) for w, _ in kept):
            continue
        page = entry.page
        source = page.url or ("" if entry.listing else page.title)
        shown = (printable(redact(part)) for part in (source, text))
        kept.append((own, Passage(printable(page.id), *shown)))
        if len(kept) == _MOST_PASSAGES:
            break
    return tuple(passage for _, passage in kept)


def _said(entry: Entry) -> Iterator[str]:
    page = entry.page
    if entry.listing:
        yield entry.text[:_LONGEST]
        return
    done = 0
    for mention in [m for m in entry.mentions if m.field == "text"][:_MOST_MENTIONS]:
        if mention.start >= done:
            start, done = _passage_at(page.text, mention)
            yield page.text[start:done]
    yield page.snippet[:_LONGEST]


def _passage_at(text: str, mention: Mention) -> tuple[int, int]:
    """The mention's sentence, and those after it that go on with "he" or "she"."""
    low = max(0, mention.start - _LONGEST // 2)
    spans = [(low + a, low + b) for a, b in sentence_spans(text[low : mention.end + _LONGEST])]
    spans = [span for span in spans if span[1] > mention.start]
    start, end = spans[0]
    for following, stop in spans[1:]:
        if following >= mention.end and not _GOES_ON.match(text, following):
            break
        end = stop
    return start, end
