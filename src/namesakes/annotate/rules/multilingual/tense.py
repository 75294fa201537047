"""Whether a page that is not in English puts a job, a home or an age in the past."""

from functools import cache

from namesakes.annotate.segments import Extraction, Segment
from namesakes.language.glossary import glossary, phrase_key
from namesakes.language.lexicon import statement_words
from namesakes.values.date import Date

_CHANGING = ("occupation", "affiliation", "location", "age")
_REACH = 80


def is_past_in_language(segment: Segment, found: Extraction) -> bool:
    """The nearest verb before the value decides, or a word such as "former" after that verb."""
    if found.key not in _CHANGING:
        return False
    text = segment.text
    named = [last for _, last in segment.names if last <= found.start]
    start = max([0, found.start - _REACH, *named])
    is_title = not named and bool(segment.names)
    for term in reversed(glossary(segment.language).terms(text, start, found.start)):
        is_verb = term.kind in "cwl"
        if is_verb and is_title:
            return False
        if phrase_key(text[term.start : term.end]) in _past_words(segment.language):
            # "Ann Lee (1901–1980) was a poet" says what she is known as.
            return not (term.kind == "c" and Date.parse(text[start : term.start]) and named)
        if term.kind in "wl|;":
            return False
    return False


@cache
def _past_words(language: str) -> frozenset[tuple[str, ...]]:
    return frozenset(map(phrase_key, statement_words(language, "past")))
