"""Local context: the words within a window of each mention of the name."""

from collections import Counter
from collections.abc import Iterator, Sequence

from namesakes.entries import Entry, Mention
from namesakes.language.urls import EMAIL
from namesakes.language.words import fold
from namesakes.methods.foreign_words import words_of
from namesakes.methods.markov.content import without_adverts
from namesakes.statements import Field

# Enough for the window's words, so that the rest of a long page need not be split into words.
_CHARACTERS_A_WORD = 20


def local_context(entry: Entry, window: int, rules: bool) -> Counter[str]:
    """Where windows overlap, a word counts once."""
    page = entry.page
    text = without_adverts(entry) if rules else page.text
    found: Counter[str] = Counter()
    fields: dict[Field, str] = {"title": page.title, "snippet": page.snippet, "text": text}
    for field, own in fields.items():
        start, end = entry.bounds(field)
        mentions = [m for m in entry.mentions if m.field == field and own[m.start : m.end].strip()]
        if mentions:
            mentions.sort(key=lambda mention: mention.start)
            found.update(_around(own, mentions, start, end, window, page.language))
    name = entry.name.words
    for word in [word for word in found if fold(word) in name]:
        del found[word]
    return found


def _around(
    text: str, mentions: Sequence[Mention], start: int, end: int, window: int, language: str
) -> Iterator[str]:
    reach = window * _CHARACTERS_A_WORD
    starts, ends = [start, *(m.end for m in mentions)], [*(m.start for m in mentions), end]
    for number, (low, high) in enumerate(zip(starts, ends, strict=True)):
        after = window if number > 0 else 0
        before = window if number < len(mentions) else 0
        if high - low > 2 * reach:
            between = _words(text[low : low + reach], language)[:after]
            between += _words(text[high - reach : high], language)[::-1][:before]
        else:
            between = _words(text[low:high], language)
            del between[after : max(after, len(between) - before)]
        yield from between


def _words(text: str, language: str) -> list[str]:
    """An address is an entity. As words, it would also show in explanations."""
    return words_of(EMAIL.sub(" ", text) if "@" in text else text, language)
