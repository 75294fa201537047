"""Bylines: the name among its co-authors, or with nothing but an employer after it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from namesakes.annotate.rules.proper_names import has_word, kind_of
from namesakes.annotate.segments import Extraction, Segment
from namesakes.language.sentences import Span
from namesakes.language.vocabulary import FUNCTION_WORDS, ORGANISATIONS, PARTICLES, STOCK_WORDS
from namesakes.language.words import words
from namesakes.statements import LIKELY
from namesakes.values.occupation import is_occupation

_SEPARATOR = re.compile(r"(?:\s?\([^()]{0,60}\)|[\d*†‡]{1,3})?(?:[,;] (?:and |& )?| and | & |\.?$)")
_LONGEST_NAME = 5
_LONGEST_EMPLOYER = 40


def coauthors_in(segment: Segment) -> Iterator[Extraction]:
    """The unbroken run of people's names that the name stands in: "A. Roy, Ann Lee and Bo Li"."""
    if not segment.names:
        return
    cuts = [(0, 0), *(gap.span() for gap in _SEPARATOR.finditer(segment.text))]
    items = [(start, end) for (_, start), (end, _) in pairwise(cuts) if start < end]
    own = next((n for n, item in enumerate(items) if segment.names_at(*item)), None)
    if own is None:
        return
    first, last = segment.names[0]
    sides = (
        (items[:own][::-1], items[own][0] == first),
        (items[own + 1 :], items[own][1] <= last + 1),
    )
    for side, adjoins in sides:
        for item in side if adjoins else ():
            if not _is_person(segment, item, in_list=len(items) > 2):
                break
            yield Extraction("coauthor", *item, LIKELY)


def _is_person(segment: Segment, item: Span, in_list: bool) -> bool:
    """The tagger misses many names from outside English, so in a list their shape will do."""
    parts = segment.text[slice(*item)].split()
    shaped = 1 < len(parts) <= _LONGEST_NAME and all(
        p[0].isupper() or p in PARTICLES for p in parts
    )
    if not shaped or has_word(segment, item, ORGANISATIONS) or is_occupation(parts[-1]):
        return False
    kind = kind_of(segment, item)
    return kind == "person" or (in_list and kind in (None, "organisation") and len(parts) < 4)


def employer_in_byline(segment: Segment) -> Iterator[Extraction]:
    """A card that opens with "Ann Lee, Yandex", or with "Ann Lee" above "Yandex"."""
    text = segment.text
    if not segment.names or segment.names[0][0]:
        return
    end = segment.names[0][1]
    gap = next((gap for gap in (", ", "\n") if text.startswith(gap, end)), "")
    written = text[end + len(gap) :].partition("\n")[0] if gap else ""
    span = end + len(gap), end + len(gap) + len(written)
    parts = words(written)
    if not parts or len(written) > _LONGEST_EMPLOYER or "," in written or not parts[0][0].isalpha():
        return
    plain = STOCK_WORDS.issuperset(parts) or parts[0] in FUNCTION_WORDS or is_occupation(parts[-1])
    kind = kind_of(segment, span)
    someone = kind == "person" and " " in written
    if not (plain or someone or kind == "common" or segment.names_at(*span)):
        yield Extraction("affiliation", *span, LIKELY)
