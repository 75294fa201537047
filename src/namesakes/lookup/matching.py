"""Where a text says a part, however it is worded."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from namesakes.language.words import rarity
from namesakes.lookup import vocabulary
from namesakes.lookup.forms import Term, is_role, lowered, term
from namesakes.lookup.places import Place, place_named, places
from namesakes.lookup.query import Part

AKIN = 0.7
"""The fidelity of a wording that only suggests the part."""
_REORDERED = 0.95
_SPREAD = 60
_BETWEEN = re.compile(r"(?:'s\b|\b(?:of|the|and|for|de|at|in)\b|[ .&'-]|,(?= ?$)){0,12}")
_NEXT_WORDS = re.compile(r",? ((?:New |North |South |West )?[A-Z][A-Za-z]+)")
_QUALIFIER = re.compile(r"(?:New South|New|South|Northern|North|West) \Z")
_CAPITALISED = re.compile(r"[A-Z][a-z]+(?:(?: (?:of|the|and|for|at|&)){0,2},? [A-Z][a-z]+){1,7}")
_BEFORE_BODY = re.compile(r"(?:^|\n|\(|(?:[,|:-]|\b(?:at|of|from|with|for|the)) )\Z")
# "Lecture Notes" makes no one a lecturer.
_IN_TITLE = re.compile(r"[A-Z][a-z]+ [A-Z][a-z]")
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_LETTER = re.compile(rf"[^\W_{_UNSPACED}]")


class Hit(NamedTuple):
    start: int
    end: int
    fidelity: float = 1.0


class Text:
    def __init__(self, written: str) -> None:
        self.written, self.lowered = written, lowered(written)


class Matcher:
    def __init__(self, part: Part, name_words: frozenset[str]) -> None:
        self.part, self._place = part, part.place
        self._terms = part.terms
        self._patterns = [_pattern(own.same | own.akin) for own in self._terms]
        self._telling = [
            n for n, own in enumerate(self._terms) if own.same.isdisjoint(vocabulary.INSTITUTIONS)
        ]
        self._may_spread = sum(self._terms[n].word not in name_words for n in self._telling) > 1
        self._initials = "".join(own.word[0] for own in self._terms)
        whole = " ".join(word.key for word in part.words)
        self._other_names = _pattern(term(whole).same if len(self._terms) > 1 else ())
        if self._place:
            inside = [place for place in places() if place.lies_in(self._place)]
            self._other_names = _pattern(lowered(n) for place in inside for n in place.names)

    def hits(self, text: Text) -> list[Hit]:
        if self._place:
            return list(self._places(text, self._place))
        found = [
            list(_words(*pair, text)) for pair in zip(self._terms, self._patterns, strict=True)
        ]
        if len(found) == 1:
            return [*found[0], *self._spelt_out(text)]
        hits = [Hit(*span) for span in _spans(self._other_names, text)]
        return [*hits, *self._phrases(found, text), *self._shortened(found, text)]

    def _places(self, text: Text, wanted: Place) -> Iterator[Hit]:
        for start, end in _spans(self._other_names, text):
            place = place_at(text.written, start, end)
            if place and place.lies_in(wanted):
                yield Hit(start, end, 1.0 if place == wanted else AKIN)

    def _phrases(self, found: list[list[Hit]], text: Text) -> Iterator[Hit]:
        """All the words side by side in any order, or, if several are telling, close together."""
        if not all(found):
            return
        order = sorted((hit, number) for number, hits in enumerate(found) for hit in hits)
        for first, (opening, _) in enumerate(order):
            chosen: dict[int, Hit] = {}
            for hit, number in order[first : first + 3 * len(found)]:
                if hit.start - opening.start < _SPREAD + 12 * len(found):
                    chosen.setdefault(number, hit)
            if len(chosen) < len(found):
                continue
            row = list(chosen.values())
            gaps = [text.lowered[a.end : b.start] for a, b in pairwise(row)]
            fidelity = min(hit.fidelity for hit in row)
            if all(_BETWEEN.fullmatch(gap) or gap == ", " for gap in gaps):
                in_order = list(chosen) == sorted(chosen)
                yield Hit(opening.start, row[-1].end, fidelity * (1 if in_order else _REORDERED))
            elif self._may_spread:
                yield Hit(opening.start, row[-1].end, min(fidelity, AKIN))

    def _shortened(self, found: list[list[Hit]], text: Text) -> Iterator[Hit]:
        """Its initials, or "at Harvard" for "Harvard University"."""
        if len(self._initials) > 2 and self._initials.upper() in text.written:
            for start, end in _spans(_pattern([self._initials]), text):
                # Three capitals may be anything, unless they stand where a body would.
                placed = _BEFORE_BODY.search(text.written, max(0, start - 6), start)
                if text.written[start:end].isupper() and (placed or end - start > 3):
                    yield Hit(start, end, 0.8)
        unsaid = [own for n, own in enumerate(self._terms) if n not in self._telling]
        if len(self._telling) == len(unsaid) == 1 and unsaid[0].same & vocabulary.OFTEN_UNSAID:
            for hit in found[self._telling[0]]:
                after_at = text.lowered.endswith(" at ", 0, hit.start)
                if after_at and not re.match(" [A-Z]", text.written[hit.end : hit.end + 2]):
                    yield hit._replace(fidelity=AKIN)

    def _spelt_out(self, text: Text) -> Iterator[Hit]:
        """The names that a typed abbreviation, such as "UCLA", stands for."""
        typed = self.part.words[0]
        if not (2 < len(typed.key) < 7 and typed.key.isalpha() and is_code(typed.written)):
            return
        for match in _CAPITALISED.finditer(text.written):
            words = list(re.finditer(r"[A-Z][a-z]+", match[0]))
            first = "".join(word[0][0] for word in words).lower().find(typed.key)
            if first >= 0:
                start, end = words[first].start(), words[first + len(typed.key) - 1].end()
                yield Hit(match.start() + start, match.start() + end, 0.8)


def is_code(written: str) -> bool:
    return written.isupper() or (written.islower() and rarity(written) > 0.55)


def place_at(text: str, start: int, end: int) -> Place | None:
    """Not the Wales of New South Wales, nor the Paris of Paris, Texas, nor "in" for Indiana."""
    written = text[start:end]
    place, letters = place_named(written), written.replace(".", "")
    if not place:
        return None
    if len(letters) < 3:
        in_address = text.endswith(", ", 0, start) and not re.match(
            " [A-Z]{2}", text[end : end + 3]
        )
        return place if letters.isupper() and (in_address or not place.within) else None
    if before := _QUALIFIER.search(text, max(0, start - 12), start):
        return place_named(before[0] + written) or (None if "New" in before[0] else place)
    after = _NEXT_WORDS.match(text, end)
    region = place_named(after[1]) if after and place.is_city else None
    return region if region and not region.is_city and place.rules_out(region) else place


def _words(own: Term, pattern: re.Pattern[str], text: Text) -> Iterator[Hit]:
    for start, end in _spans(pattern, text):
        form = re.sub("[ .-]+", " ", text.lowered[start:end])
        if len(form) == 2 and form.isalpha() and text.written[start:end].islower():
            continue  # "it" is not IT
        if form not in own.akin:
            yield Hit(start, end)
        elif is_role(form.split()[-1]) or not (
            is_role(own.word) and _IN_TITLE.match(text.written, start)
        ):
            yield Hit(start, end, AKIN)


def _spans(pattern: re.Pattern[str], text: Text) -> Iterator[tuple[int, int]]:
    # Testing the start of a word here, not in the pattern, lets the search skip ahead.
    for match in pattern.finditer(text.lowered):
        start = match.start()
        if not (start and _LETTER.match(match[0]) and _LETTER.match(text.lowered, start - 1)):
            yield match.span()


def _pattern(forms: Iterable[str]) -> re.Pattern[str]:
    def spelt(form: str) -> str:
        if len(form) < 5 and form.isalpha():  # "U.S.A." and "Ph.D."
            return r"\.?".join(form)
        return r"[ .-]{1,2}".join(map(re.escape, form.split()))

    choices = [spelt(form) for form in sorted(set(forms), key=lambda form: (-len(form), form))]
    end = rf"(?:(?!{_LETTER.pattern})|(?<=[{_UNSPACED}]))"
    return re.compile(f"(?:{'|'.join(choices) or '(?!)'}){end}")
