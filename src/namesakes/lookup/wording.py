"""The fallback for what no statement gives: the known words themselves, near the name."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from namesakes.entries import Entry
from namesakes.language.lexicon import word_list
from namesakes.language.sentences import sentence_spans
from namesakes.language.vocabulary import (
    FUNCTION_WORDS,
    KINDRED_ENDINGS,
    LEGAL_FORMS,
    PLATFORMS,
    WORD_ENDINGS,
)
from namesakes.language.words import UNSPACED, standard_words, words
from namesakes.statements import DISTANT, NEARBY, Field, TextSpan
from namesakes.values.occupation import is_occupation
from namesakes.values.place import Place

FAINT = 0.1
"""The confidence of words that stand near the name, in a sentence that is not about the person."""

_BEFORE, _AFTER = 100, 250
_OPENING = 1500
_MOST_MENTIONS = 30
_HEADS: tuple[Field, ...] = ("title", "snippet")
_BARE_ROOT = 5

Pattern = tuple[frozenset[str], ...]
"""For each word in turn, the forms that it may take."""


class EntryWords:
    """An entry's sentences as words, those about the bearer first."""

    def __init__(self, entry: Entry) -> None:
        self._entry = entry

    @cached_property
    def _sentences(self) -> list[tuple[float, TextSpan, list[str], str]]:
        entry = self._entry
        confidence = dict(_surroundings(entry)) | dict.fromkeys(entry.sentences, NEARBY)
        return [
            (confidence[span], span, _content_words(text), text)
            for span in sorted(confidence, key=lambda span: -confidence[span])
            for text in [self._own_text(span)]
        ]

    def find(self, patterns: Sequence[Pattern], text: str) -> tuple[float, TextSpan] | None:
        """The surest sentence that has any of the patterns, or in an unspaced script the text."""
        if not (UNSPACED.search(text) or any(map(self._may_have, patterns))):
            return None
        for confidence, span, said, own in self._sentences:
            if (UNSPACED.search(text) and text in own) or any(_has(said, p) for p in patterns):
                return confidence, span
        return None

    def _may_have(self, pattern: Pattern) -> bool:
        """Most snippets lack one of the words, and need not be cut into sentences."""
        return self._words is None or not any(map(self._words.isdisjoint, pattern))

    @cached_property
    def _words(self) -> set[str] | None:
        page = self._entry.page
        short = len(page.text) <= _OPENING
        return set(standard_words(f"{page.title}\n{page.snippet}\n{page.text}")) if short else None

    def _own_text(self, span: TextSpan) -> str:
        """Without the name, in which Baker is no baker, and without what is said of others."""
        entry, text = self._entry, self._entry.text_of(span)
        names = (TextSpan(*m[:3]) for m in entry.mentions[:_MOST_MENTIONS] if not m.weak)
        for field, start, end in (*names, *entry.third_parties):
            if field == span.field and start < span.end and span.start < end:
                first, last = max(0, start - span.start), min(len(text), end - span.start)
                text = text[:first] + " " * (last - first) + text[last:]
        return text


def town_in(entry: Entry, town: str, place: Place) -> TextSpan | None:
    """A known town in the title or snippet, unless its neighbours make it another: "New York"."""
    if not town[:1].isupper() or town.lower() in entry.name.words:
        return None
    named = rf"(?:\b([A-Z][a-z]{{1,20}}) )?\b({re.escape(town)})\b(?:,? ([A-Z][A-Za-z]{{1,20}}))?"
    for field in (f for f in _HEADS if town in getattr(entry.page, f)):
        for found in re.compile(named).finditer(getattr(entry.page, field), *entry.bounds(field)):
            before, _, after = found.groups("")
            read = (s for s in entry.statements if s.span and s.span.field == field)
            inside = any(s.span.start < found.start(2) < s.span.end for s in read if s.span)
            if inside and before.lower() not in FUNCTION_WORDS:
                continue  # a later word of another name
            longer = (Place.parse(f"{before} {town}"), Place.parse(f"{town} {after}"))
            others = [one for one in longer if one and one.listed]
            if (region := Place.parse(after)) and not region.is_local:
                others.append(region)
            if all(place.compare(other).agrees for other in others):
                return TextSpan(field, *found.span(2))
    return None


def _surroundings(entry: Entry) -> Iterator[tuple[TextSpan, float]]:
    mentions = [m for m in entry.mentions if m.field != "url"][:_MOST_MENTIONS]
    titled = any(m.field == "title" and not m.weak for m in mentions)
    opening = TextSpan("text", 0, _OPENING * titled)
    parts = [(window, FAINT) for window in entry.windows(mentions, _BEFORE, _AFTER)]
    parts += [(TextSpan(f, *entry.bounds(f)), DISTANT) for f in ("title", "snippet")]
    references = [b for b in entry.page.blocks[:20] if b.role == "reference"]
    for (field, start, end), confidence in (*parts, (opening, DISTANT)):
        for first, last in sentence_spans(getattr(entry.page, field), start, end):
            if field != "text" or not any(b.start <= first < b.end for b in references):
                yield TextSpan(field, first, last), confidence


@lru_cache(maxsize=256)
def patterns_of(text: str, is_name: bool) -> tuple[Pattern, ...]:
    """A name must stand as it is, or as "Leeds University" for "University of Leeds"."""
    parts = _content_words(text)
    while is_name and parts[1:] and parts[-1] in LEGAL_FORMS:
        parts.pop()
    # A page names these as a site far more often than as an employer.
    if not parts or PLATFORMS.issuperset(parts) or words(text) == ["it"]:
        return ()
    if is_name:
        orders = [parts, [*parts[1:], parts[0]]] if parts[0] == "university" else [parts]
        return tuple(tuple(frozenset([word]) for word in order) for order in orders)
    return (tuple(frozenset({*_numbers(word), *_kindred(word)}) for word in parts),)


def _content_words(text: str) -> list[str]:
    return [word for word in standard_words(text) if word not in word_list("query_links")]


def _has(said: list[str], pattern: Pattern) -> bool:
    starts = (
        n for n, word in enumerate(said[: len(said) - len(pattern) + 1]) if word in pattern[0]
    )
    return len(said) >= len(pattern) and any(
        all(said[start + n] in forms for n, forms in enumerate(pattern)) for start in starts
    )


def _numbers(word: str) -> set[str]:
    """Singular and plural."""
    if len(word) < 4 or not word[-1].isalpha():
        return {word}
    if word.endswith("ies"):
        return {word, f"{word[:-3]}y"}
    if word.endswith("s") and not word.endswith("ss"):
        return {word, word[:-1]}
    return {word, f"{word[:-1]}ies" if word.endswith("y") else f"{word}s"}


def _kindred(word: str) -> set[str]:
    """Boxing for a boxer. A short root is another word: a boxer has nothing to do with a box."""
    ending = "" if word.endswith("eer") else next((e for e in WORD_ENDINGS if word.endswith(e)), "")
    root = word.removesuffix(ending)
    if len(root) < 3 or (len(root) < 4 and ending not in ("er", "or", "ing", "es")):
        return set()
    forms = {root + kin for kin in KINDRED_ENDINGS}
    if len(root) >= _BARE_ROOT - 1:
        forms |= {f"{root}e", f"{root}es"}
    bare = len(root) >= _BARE_ROOT or (len(root) > 3 and is_occupation(word))
    return forms | {root, f"{root}s"} if bare else forms
