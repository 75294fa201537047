"""A segment as a string of kinds, one character for each chunk, for the rules to match.

Besides the glossary's kinds there are N (the name), D (a date), L (a label), P (a place),
B (an organisation), H (another person), Q (a quoted name), X (any other proper name) and
Y (a capitalised word that may be an ordinary one).
"""

import re
from collections.abc import Callable, Iterator
from copy import copy
from functools import cache

from namesakes.annotate.segments import Segment
from namesakes.language.frequencies import languages, words_by_frequency
from namesakes.language.glossary import Term, glossary, phrase_key
from namesakes.values.date import YEAR, Date

_YEARS = re.compile(rf"(?<!\d){YEAR}(?!\d)")
_DATE_START = re.compile(r"\d+|[^\W\d_]+")
_BEFORE_YEAR = 24
_LONGEST_LABEL = 8
_FREQUENT = 1e-5


class Chunks:
    def __init__(self, segment: Segment) -> None:
        self.segment, self.text, self.language = segment, segment.text, segment.language
        self.glossary = glossary(segment.language)
        self.terms: list[Term] = []
        position = 0
        for term in _names_and_dates(segment):
            if term.start >= position:
                self.terms += (*self.glossary.terms(self.text, position, term.start), term)
                position = term.end
        self.terms += self.glossary.terms(self.text, position)
        self.kinds = "".join(term.kind for term in self.terms)
        self.merge("D[yj]", "D", self._is_word_for_year)
        self._mark_labels()

    def has(self, feature: str) -> bool:
        return feature in self.glossary.grammar

    def written(self, first: int, stop: int | None = None) -> str:
        return self.text[self.terms[first].start : self.terms[(stop or first + 1) - 1].end]

    def kind(self, position: int) -> str:
        """Beyond either end, that of a line break."""
        return self.kinds[position] if 0 <= position < len(self.kinds) else "|"

    def touches(self, position: int) -> bool:
        """Whether no space comes before this chunk."""
        return position > 0 and self.terms[position - 1].end == self.terms[position].start

    def is_rare(self, position: int) -> bool:
        return self.written(position).lower() not in frequent_words(self.language)

    def join(self, first: int, stop: int, kind: str, english: str = "") -> None:
        own = self.terms[first:stop]
        english = english or " ".join(term.english for term in own if term.english)
        inflected = next((term.inflected for term in own if term.english), False)
        self.terms[first:stop] = [Term(own[0].start, own[-1].end, kind, english, inflected)]
        self.kinds = self.kinds[:first] + kind + self.kinds[stop:]

    def split(self, position: int, offset: int, kind: str) -> None:
        """Cuts a chunk at this offset into the text, and gives the first part this kind."""
        whole = self.terms[position]
        rest = [whole._replace(start=offset)] * (offset < whole.end)
        self.terms[position : position + 1] = [Term(whole.start, offset, kind), *rest]
        self.kinds = "".join(term.kind for term in self.terms)

    def with_terms(self, terms: list[Term]) -> "Chunks":
        other = copy(self)
        other.terms, other.kinds = terms, "".join(term.kind for term in terms)
        return other

    def swapped(self, position: int) -> "Chunks":
        """With this chunk after the next, for a verb that comes before its subject."""
        verb, subject, *rest = self.terms[position:]
        return self.with_terms([*self.terms[:position], subject, verb, *rest])

    def merge(
        self, pattern: str, kind: str, fits: Callable[[int, int], bool] | None = None
    ) -> None:
        """Makes one chunk of each match that fits."""
        position, compiled = 0, _compiled(pattern)
        while match := compiled.search(self.kinds, position):
            if fits is None or fits(*match.span()):
                self.join(*match.span(), kind)
            position = match.start() + 1

    def _is_word_for_year(self, _: int, stop: int) -> bool:
        return self.kinds[stop - 1] == "y" or self.written(stop - 1).endswith(".")

    def _mark_labels(self) -> None:
        """A label stands before a colon, or has the first line to itself."""
        for end in reversed([m.start() for m in re.finditer(r":|(?<=.)\|", self.kinds)]):
            if self.kinds[end] == "|" and ("|" in self.kinds[:end] or self.written(end) != "\n"):
                continue
            for first in range(max(0, end - _LONGEST_LABEL), end):
                opens = self.kind(first - 1) in "|.,;" or (
                    self.has("head-last") and not self.touches(first)
                )
                if opens and (
                    prop := self.glossary.labels.get(phrase_key(self.written(first, end)))
                ):
                    self.join(first, end + 1 + (self.kinds[end : end + 2] == ":|"), "L", prop)
                    break


@cache
def frequent_words(language: str, least: float = _FREQUENT) -> frozenset[str]:
    """The several thousand commonest, in lower case. Empty if the language has no list."""
    if language not in languages():
        return frozenset()
    return frozenset(word for _, words in words_by_frequency(language, least) for word in words)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)


def _names_and_dates(segment: Segment) -> list[Term]:
    return sorted([*(Term(*span, "N") for span in segment.names), *_dates(segment.text)])


def _dates(text: str) -> Iterator[Term]:
    taken = 0
    for year in _YEARS.finditer(text):
        for word in _DATE_START.finditer(text, max(taken, year.start() - _BEFORE_YEAR), year.end()):
            found = Date.at(text, word.start())
            if found and found[1] >= year.end():
                taken = found[1]
                yield Term(word.start(), taken, "D")
                break
